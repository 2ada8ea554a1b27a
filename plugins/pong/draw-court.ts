/** What stands still: the clearing, its walls, and the country round it. */
import type { Pen } from "dino";
import * as art from "./art.ts";
import { FIELD, type Pong, TOP } from "./state.ts";

/** The walls' thickness. They stand outside the field. */
export const WALL = art.wall.w;
/** Outside the walls, one thing grows or lies in each square plot of this side. */
const PLOT = 84;
const MAX_PLOTS = 400;
/** The floor's markings, in units. */
const STRIPE = 40;
const DASH = { w: 12, h: 4, every: 24 };

export function drawCourt({ bats }: Pong, pen: Pen): void {
  drawCountry(pen);
  drawFloor(pen.layer("ground"));

  for (let y = 0; y < FIELD.h; y += WALL) {
    pen.sprite(art.wall, -WALL, y);
    pen.sprite(art.wall, FIELD.w, y);
  }
  drawDrop(FIELD.h, pen);
  if (bats[TOP]) return drawDrop(-WALL, pen);
  for (let x = -WALL; x <= FIELD.w; x += WALL) pen.sprite(art.wall, x, -WALL);
  pen.opacity(0.2).rect(0, 0, FIELD.w, 6, "soil");
  pen.opacity(1);
}

function drawCountry(pen: Pen): void {
  const { x, y, w, h } = pen.view;
  pen.layer("sky").rect(x - WALL, y - WALL, w + 2 * WALL, h + 2 * WALL, "soil");
  pen.layer("scenery");
  // Plots grow on a very long screen, so that there are never too many to draw.
  const plot = Math.max(PLOT, Math.sqrt(w * h / MAX_PLOTS));
  for (let row = Math.floor(y / plot); row * plot < y + h; row++) {
    for (let column = Math.floor(x / plot); column * plot < x + w; column++) {
      const luck = scatter(column, row);
      const left = column * plot + luck % 23 * 2;
      const top = row * plot + (luck >> 5) % 26 * 2;
      const sprite = luck % 3 ? art.plant : art.rock;
      pen.rect(column * plot + (luck >> 3) % 38 * 2, row * plot + 78, 8, 2, "deep");
      if (luck % 7 < 3 || isOnCourt(left, top, sprite.w, sprite.h)) continue;
      pen.rect(left + 2, top + sprite.h - 2, sprite.w - 4, 4, "deep");
      pen.sprite(sprite, left, top);
    }
  }
}

/** A number that looks random, and is always the same for one plot. */
function scatter(column: number, row: number): number {
  const mixed = Math.imul(column * 73 + row * 1931 + 7, 0x9e3779b1);
  return Math.imul(mixed ^ mixed >>> 15, 0x85ebca6b) >>> 16;
}

function isOnCourt(x: number, y: number, w: number, h: number): boolean {
  return x + w > -WALL && x < FIELD.w + WALL && y + h > -WALL && y < FIELD.h + WALL;
}

function drawFloor(pen: Pen): void {
  pen.rect(-WALL - 2, -WALL - 2, FIELD.w + 2 * WALL + 4, FIELD.h + 2 * WALL + 4, "ink");
  pen.rect(0, 0, FIELD.w, FIELD.h, "horizon");
  pen.opacity(0.45);
  for (let y = STRIPE / 2; y < FIELD.h; y += 2 * STRIPE) pen.rect(0, y, FIELD.w, STRIPE, "haze");

  const emblem = { x: (FIELD.w - art.court.w) / 2, y: (FIELD.h - art.court.h) / 2 };
  pen.opacity(0.2).sprite(art.court, emblem.x, emblem.y);
  pen.rect(0, 0, 6, FIELD.h, "soil");
  for (let x = DASH.w; x < emblem.x - DASH.every; x += DASH.every) {
    pen.rect(x, (FIELD.h - DASH.h) / 2, DASH.w, DASH.h, "soil");
    pen.rect(FIELD.w - x - DASH.w, (FIELD.h - DASH.h) / 2, DASH.w, DASH.h, "soil");
  }
  pen.opacity(1);
}

/** An open end, where a missed egg falls. */
function drawDrop(y: number, pen: Pen): void {
  pen.rect(0, y > 0 ? y : -2, FIELD.w, 2, "danger");
  for (let x = 0; x < FIELD.w; x += WALL) pen.rect(x + 4, y > 0 ? y + 2 : -6, 8, 4, "danger");
}
