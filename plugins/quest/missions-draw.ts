/** The missions and the rank: all of them beside a card, and in play only what has changed. */
import { defineSprite, type Game, measureText, type Pen } from "dino";
import { mission } from "dino/quest";
import { OWN } from "./missions-list.ts";
import { starsToLeave, type State, type Task } from "./missions-save.ts";

const RANKS = [
  "Hatchling",
  "Hopper",
  "Scout",
  "Sprinter",
  "Explorer",
  "Ranger",
  "Daredevil",
  "Champion",
  "Titan",
  "Legend",
];

/** In CSS pixels. All other lengths here are in pixels of the font, of which a capital has 7. */
const MARGIN = 6;
const TILE_H = 31;
const RANK_H = 17;
const RANK_W = 134;
const SLIDE_SECONDS = 0.2;
/** How much longer a translation may be. */
const LONGER = 1.35;

const star = defineSprite({
  scale: 1,
  palette: { o: "accent" },
  pixels: `
    ...o...
    ..ooo..
    ooooooo
    .ooooo.
    ..ooo..
    .oo.oo.
    .o...o.`,
});

/** A panel's corner and width, and the size of its font's pixels, all in CSS pixels. */
interface Place {
  x: number;
  y: number;
  w: number;
  dot: number;
}

export function draw(game: Game, state: State, pen: Pen): void {
  const { w, h } = pen.screen;
  const isWide = w > h;
  // A terminal, or half of a phone, has no room that the course does not need.
  if (pen.coarse || h < (isWide ? 280 : 480)) return;
  const tileW = isWide ? Math.min((w - 4 * MARGIN) / 3, 400) : Math.min(w - 2 * MARGIN, 400);
  const dot = isWide && tileW > 340 ? 2 : tileW > 240 ? 1.5 : 1;
  const pitch = (TILE_H + 2) * dot;
  pen.layer("hud");

  if (game.over || pen.paused || !game.tick) {
    // The cards have the sky, so these lie on the soil.
    const left = (w - (isWide ? 3 * tileW + 2 * MARGIN : tileW)) / 2;
    const top = h - MARGIN / 2 - (isWide ? 1 : 3) * pitch;
    const rankAt = isWide ? { x: MARGIN, y: 70 } : { x: left, y: top - (RANK_H + 2) * dot };
    drawRank(pen, state, { ...rankAt, w: isWide ? RANK_W * dot : tileW, dot });
    state.tasks.forEach((task, index) => {
      const x = isWide ? left + index * (tileW + MARGIN) : left;
      drawTask(game, pen, task, { x, y: isWide ? top : top + index * pitch, w: tileW, dot });
    });
  } else if (state.started) {
    const w = Math.min(tileW, 190 * dot);
    const slide = (secondsLeft: number) =>
      MARGIN - (pen.reducedMotion ? 0 : w * Math.max(0, 1 - secondsLeft / SLIDE_SECONDS));
    let y = isWide ? 50 : 100;
    for (const task of state.tasks.filter(({ showsFor }) => showsFor)) {
      drawTask(game, pen.key(task.name), task, { x: slide(task.showsFor), y, w, dot });
      y += pitch;
    }
    if (state.rankShowsFor) {
      drawRank(pen.key("rank"), state, { x: slide(state.rankShowsFor), y, w, dot });
    }
  }
}

function drawTask(game: Game, pen: Pen, task: Task, place: Place): void {
  const { x, y, w, dot } = place;
  const { name, goal, progress } = task;
  const isDone = progress >= goal;
  const colour = drawPanel(pen, place, TILE_H, isDone);
  const title = OWN.get(name)?.title.replace("#", `${goal}`) ??
    game.added(mission).find((one) => one.name === name)?.title ?? name;
  const style = { size: 7 * dot, width: w - 8 * dot, colour, translate: true };
  const isLong = measureText(title, { size: style.size }).w * LONGER > style.width;
  pen.text(title, x + 4 * dot, y + (isLong ? 3 : 7) * dot, style);

  const count = `${Math.floor(isDone ? goal : progress)}/${goal}`;
  const small = { size: 7, colour, align: "right" } as const;
  const barW = style.width - measureText(`${goal}/${goal}`, small).w - 4 * dot;
  const barY = y + 25.5 * dot;
  pen.text(count, x + w - 4 * dot, barY - 3.5, small);
  pen.opacity(0.3).rect(x + 4 * dot, barY - dot, barW, 3 * dot, colour);
  pen.opacity(1).rect(
    x + 4 * dot,
    barY - dot,
    barW * progress / goal,
    3 * dot,
    isDone ? "ink" : "accent",
  );
}

function drawRank(pen: Pen, { save, promoted }: State, place: Place): void {
  const { x, y, w, dot } = place;
  const colour = drawPanel(pen, place, RANK_H, promoted);
  const style = { size: 7 * dot, colour, translate: true, width: 66 * dot };
  const top = y + 5 * dot;
  pen.text(save.rank, x + 11 * dot, top, { ...style, align: "centre" });
  pen.text(RANKS[Math.min(save.rank, RANKS.length) - 1], x + 22 * dot, top, style);
  const stars = starsToLeave(save.rank);
  pen.scale(dot).tint(promoted ? "ink" : undefined);
  for (let i = 0; i < stars; i++) {
    pen.opacity(i < save.stars ? 1 : 0.3).sprite(star, x + w - (2 + 9 * (stars - i)) * dot, top);
  }
  pen.scale(1).tint().opacity(1);
}

/** Gives the colour that reads on it. */
function drawPanel(pen: Pen, { x, y, w, dot }: Place, h: number, isGold: boolean): string {
  pen.opacity(isGold ? 1 : 0.85).rect(x, y, w, h * dot, "ink");
  pen.opacity(1);
  if (isGold) pen.rect(x + dot, y + dot, w - 2 * dot, (h - 2) * dot, "accent");
  return isGold ? "ink" : "paper";
}
