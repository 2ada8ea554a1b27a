/** Day and night. Night is translucent washes over the day's picture, so it suits any skin. */
import { clamp, type Pen, type Sprite } from "dino";
import { fringe, moon, star, sun } from "./art.ts";
import { luck } from "./layers.ts";

/** In points: a whole day and night, the darkest moment of the first, and each dusk or dawn. */
const DAY = { length: 3200, midnight: 1800, twilight: 400 };
/** The palette's violet. It cools the scenery without dimming it as far as `night` would. */
const MOONLIGHT = "moonlight";
/** How opaque the washes over the course get. Any more, and ink has under 3:1 against the hills. */
const WASH = { sunset: 0.3, afterglow: 0.6, moonlight: 0.55, night: 0.38 };
/** Heights from which the sky deepens by a step. Nothing that matters flies as high as the first. */
const STEPS = { day: [300, 460, 680, 920], night: [185, 225, 280, 350] };
/** The opacity of each of those steps, and of the night on the ground. */
const SHADE = { day: 0.15, night: 0.45, ground: 0.55 };
const VIOLET_FRINGE = fringe(MOONLIGHT);
const NIGHT_FRINGE = fringe("night");
const STARS = 36;
/** The sun's top is `height` units up, under the title. The rest are shares of the sky in view. */
const SUN = { across: 0.72, height: 170 };
const MOON = { across: 0.7, down: 0.17, climb: 0.1, scale: 1.25 };
/** A view taller than this many units has drawn back so far that the moon and stars must grow. */
const TALL_VIEW = 1100;

/** From 0 by day to 1 by night. */
export function darkness(score: number): number {
  const fromMidnight = Math.abs(
    (score + DAY.length * 1.5 - DAY.midnight) % DAY.length - DAY.length / 2,
  );
  return clamp((DAY.length / 4 - fromMidnight) / DAY.twilight, 0, 1);
}

/** What lies behind the layers. The sun sinks as it gets dark. */
export function drawDay(dark: number, groundY: number, pen: Pen): void {
  const { x, w } = pen.view;
  const glow = STEPS.night[0];
  deepen(STEPS.day, VIOLET_FRINGE, groundY, pen.layer("sky").opacity(SHADE.day));
  // An afterglow keeps the mountains in silhouette once the washes are over both.
  pen.opacity(dark * dark * WASH.afterglow).rect(x - w, groundY - glow, w * 3, glow, "sun");
  const height = SUN.height * (1 - dark * dark * dark);
  pen.opacity(1).key("sun").sprite(sun, x + w * SUN.across - sun.w / 2, groundY - height);
}

/** What lies over the layers, but behind the dino and the obstacles. */
export function drawNight(dark: number, groundY: number, tick: number, pen: Pen): void {
  const { x, y, w, h } = pen.view;
  // The light fails late, so that the sunset has its turn first.
  const late = dark * dark;
  pen.layer("ground").key().opacity(late * SHADE.ground).rect(x - w, groundY, w * 3, h, "night");
  wash("sunset", 4 * dark * (1 - dark) * WASH.sunset, pen.layer("scenery"));
  wash(MOONLIGHT, late * WASH.moonlight, pen);
  wash("night", late * late * WASH.night, pen);
  deepen(STEPS.night, NIGHT_FRINGE, groundY, pen.opacity(late * SHADE.night));

  const room = groundY - STEPS.night[0] - star.h - y;
  if (room < moon.h) return;
  const scale = Math.max(1, h / TALL_VIEW);
  pen.key("stars").opacity(late * late).scale(scale);
  for (let i = 0; i < STARS; i++) {
    const twinkle = pen.reducedMotion ? i : i + Math.floor(tick / (20 + i));
    // Each fraction that is handed to the pen is boxed on the heap, and a star needs none.
    const across = Math.floor(x + w * (i + luck(i + 50)) / STARS);
    pen.sprite(star, across, Math.floor(y + room * luck(i + 9)), twinkle);
  }
  const down = MOON.down + (1 - dark) * MOON.climb;
  pen.scale(scale * MOON.scale).sprite(moon, x + w * MOON.across, y + room * down);
}

function wash(colour: string, opacity: number, pen: Pen): void {
  const { x, y, w, h } = pen.view;
  pen.opacity(opacity).rect(x - w, y - h, w * 3, h * 3, colour);
}

/** Washes the sky once more above each height, in the colour of the fringe. */
function deepen(heights: readonly number[], edge: Sprite, groundY: number, pen: Pen): void {
  const { x, y, w, h } = pen.view;
  for (let i = 0; i < heights.length && groundY - heights[i] + edge.h > y; i++) {
    // The margins cover the camera's movement between two ticks.
    pen.rect(x - w, groundY - heights[i] - h, w * 3, h, edge.palette.o);
    pen.tile(edge, 0, groundY - heights[i]);
  }
}
