/** Day and night. Night is translucent washes over the day's picture, so it suits any skin. */
import { clamp, type Pen, type Sprite } from "dino";
import { fringe, moon, star, sun } from "./art.ts";
import { luck } from "./layers.ts";

/** In points: a whole day and night, the darkest moment of the first, and each dusk or dawn. */
const DAY = { length: 3200, midnight: 1800, twilight: 400 };
/** The palette's violet. It cools the scenery without dimming it as far as `night` would. */
const MOONLIGHT = "rival";
/** How opaque the washes over the course get. Any more, and ink has under 3:1 against the hills. */
const WASH = { moonlight: 0.55, night: 0.38 };
/** Heights from which the sky deepens by a step. Nothing that matters flies as high as the first. */
const STEPS = { day: [300, 460, 680, 920], night: [185, 225, 280, 350] };
const VIOLET_FRINGE = fringe(MOONLIGHT);
const NIGHT_FRINGE = fringe("night");
const STARS = 36;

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
  deepen(STEPS.day, VIOLET_FRINGE, groundY, pen.layer("sky").opacity(0.15));
  // An afterglow, against which the mountains stand out once the washes are over both.
  pen.opacity(dark * dark * 0.55).rect(
    x - w,
    groundY - STEPS.night[0],
    w * 3,
    STEPS.night[0],
    "sun",
  );
  pen.opacity(1).key("sun").sprite(sun, x + w * 0.72 - sun.w / 2, groundY - 170 + dark ** 2 * 170);
}

/** What lies over the layers, but behind the dino and the obstacles. */
export function drawNight(dark: number, groundY: number, tick: number, pen: Pen): void {
  const { x, y, w, h } = pen.view;
  // The light turns violet before it fails, which makes a rosy dusk and not a grey one.
  const late = dark * dark;
  pen.layer("ground").key().opacity(late * 0.55).rect(x - w, groundY, w * 3, h, "night");
  pen.layer("scenery").opacity(dark * WASH.moonlight).rect(x - w, y - h, w * 3, h * 3, MOONLIGHT);
  pen.opacity(late * WASH.night).rect(x - w, y - h, w * 3, h * 3, "night");
  deepen(STEPS.night, NIGHT_FRINGE, groundY, pen.opacity(late * 0.45));

  const room = groundY - STEPS.night[0] - star.h - y;
  if (room < moon.h) return;
  // Portrait draws back with speed, and would shrink the stars to nothing.
  const scale = Math.max(1, h / 1100);
  pen.key("stars").opacity(late * late).scale(scale);
  for (let i = 0; i < STARS; i++) {
    const twinkle = pen.reducedMotion ? i : i + tick / (20 + i);
    pen.sprite(star, x + w * (i + luck(i + 50)) / STARS, y + room * luck(i + 9), twinkle);
  }
  pen.scale(scale * 1.25).sprite(moon, x + w * 0.7, y + room * 0.17 + (1 - dark) * 40);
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
