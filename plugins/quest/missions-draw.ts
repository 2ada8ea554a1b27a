/** The missions and the rank: all of them beside a card, and in play only what has changed. */
import { defineSprite, type Game, measureText, type Pen } from "dino";
import { mission } from "dino/quest";
import runner from "dino/runner";
import { OWN } from "./missions-list.ts";
import { starsToLeave, type State, type Task } from "./missions-save.ts";

export const RANKS = [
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
const TILE_H = 26;
const RANK_H = 17;
const RANK_W = 134;
const SLIDE_SECONDS = 0.2;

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
  if (game.waiting) return;
  const tileW = Math.min(isWide ? (w - 4 * MARGIN) / 3 : w - 2 * MARGIN, 400);
  const dot = isWide && tileW > 340 ? 2 : tileW > 240 ? 1.5 : 1;
  const pitch = (TILE_H + 1) * dot;
  const left = (w - (isWide ? 3 * tileW + 2 * MARGIN : tileW)) / 2;
  pen.layer("hud");

  if (game.over || pen.paused || !game.tick) {
    // The cards have the sky, so these lie on the soil.
    const top = h - MARGIN - (isWide ? 1 : 3) * pitch;
    const rankAt = isWide
      ? { x: MARGIN, y: 0.4 * h, w: RANK_W * dot }
      : { x: left, y: top - (RANK_H + 1) * dot, w: tileW };
    drawRank(pen, state, { ...rankAt, dot });
    state.tasks.forEach((task, index) => {
      const x = isWide ? left + index * (tileW + MARGIN) : left;
      drawTask(game, pen, task, { x, y: isWide ? top : top + index * pitch, w: tileW, dot });
    });
    return;
  }

  // An upright screen has its hints in the sky, and room to spare under the course.
  const groundY = (game.use(runner).groundY - pen.view.y) / pen.view.h * h;
  let y = isWide ? 50 : Math.round(groundY + 0.04 * h);
  function nextPlace(secondsLeft: number): Place {
    const gone = pen.reducedMotion ? 0 : Math.max(0, 1 - secondsLeft / SLIDE_SECONDS);
    const place = { x: (isWide ? MARGIN : left) - gone * tileW, y, w: tileW, dot };
    y += pitch;
    return place;
  }
  for (const task of state.tasks) {
    if (task.showsFor) drawTask(game, pen.key(task.name), task, nextPlace(task.showsFor));
  }
  if (state.rankShowsFor) drawRank(pen.key("rank"), state, nextPlace(state.rankShowsFor));
}

function drawTask(game: Game, pen: Pen, { name, goal, progress, paid }: Task, place: Place): void {
  const { x, y, w, dot } = place;
  const colour = drawPanel(pen, place, TILE_H, paid > 0);
  const title = OWN.get(name)?.title.replace("#", `${goal}`) ??
    game.added(mission).find((one) => one.name === name)?.title ?? name;
  const right = x + w - 4 * dot;
  const countStyle = { size: goal < 100 ? 7 * dot : 7, colour, align: "right" } as const;
  const countW = measureText(`${goal}/${goal}`, countStyle).w;
  const width = w - 11 * dot - Math.max(countW, 23 * dot);
  pen.text(title, x + 4 * dot, y + 3 * dot, { size: 7 * dot, width, colour, translate: true });

  if (paid) {
    pen.scale(dot).tint("ink").sprite(star, right - 7 * dot, y + 3 * dot);
    pen.scale(1).tint();
    // With no bank, coins would mean nothing to the player.
    if (game.rules.includes("upgrades")) {
      pen.text(`+${paid}`, right, y + 14 * dot, { ...countStyle, size: 7 * dot });
    }
    return;
  }
  pen.text(`${Math.floor(progress)}/${goal}`, right, y + 3 * dot, countStyle);
  const barY = y + (TILE_H - 3) * dot;
  pen.opacity(0.25).rect(x, barY, w, 3 * dot, "paper");
  pen.opacity(1).rect(x, barY, w * progress / goal, 3 * dot, "accent");
}

function drawRank(pen: Pen, { save, promoted }: State, place: Place): void {
  const { x, y, w, dot } = place;
  const colour = drawPanel(pen, place, RANK_H, promoted);
  const style = { size: 7 * dot, colour, translate: true, width: 66 * dot };
  const [top, right] = [y + 5 * dot, x + w - 4 * dot];
  pen.text(save.rank, x + 11 * dot, top, { ...style, align: "centre" });
  pen.text(RANKS[Math.min(save.rank, RANKS.length) - 1], x + 22 * dot, top, style);
  if (promoted) return pen.text("New!", right, top, { ...style, align: "right" });

  const stars = starsToLeave(save.rank);
  pen.scale(dot);
  for (let i = 0; i < stars; i++) {
    pen.opacity(i < save.stars ? 1 : 0.3).sprite(star, right - 8 * (stars - i) * dot, top);
  }
  pen.scale(1).opacity(1);
}

/** Gives the colour that reads on it. */
function drawPanel(pen: Pen, { x, y, w, dot }: Place, h: number, isGold: boolean): string {
  pen.opacity(isGold ? 1 : 0.85).rect(x, y, w, h * dot, "ink");
  pen.opacity(1);
  if (isGold) pen.rect(x + dot, y + dot, w - 2 * dot, (h - 2) * dot, "accent");
  return isGold ? "ink" : "paper";
}
