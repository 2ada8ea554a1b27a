/** The usual pictures of ledges and pits. They use only the palette's colours, so they suit any skin. */
import type { Pen } from "dino";
import type { Pit, Runner } from "dino/runner";
import type { Floor, Ledge } from "./state.ts";

/** The side of one of the art's pixels, in units. */
const PIXEL = 2;
const LEDGE_H = 14;
/** Rocks under a ledge, and a bridge's planks, come this many units apart. */
const SPACING = { rocks: 34, planks: 16 };
/** A pit darkens by a step at each of these depths. */
const SHADES = [0, 0, 14, 32, 56];
/** Rocks stick out of a pit's walls at these depths. */
const CRAGS = [20, 52, 96, 150, 230, 330];

export function drawFloor({ ledges, pits }: Floor, { groundY }: Runner, pen: Pen): void {
  const { x: left, w: width } = pen.view;
  const shows = ({ x, w, hidden }: Pit) => !hidden && w > 0 && x < left + width && x + w > left;
  const isInside = (x: number) => pits.some((pit) => pit.x < x && x < pit.x + pit.w);
  // The `ground` layer has plants and washes drawn over it, and a pit must stay plain to see.
  pen.layer("actors");
  for (const pit of pits.filter(shows)) {
    drawPit(pit, groundY, pen.key(pit.id));
    if (!isInside(pit.x - 1)) drawWall(pit.x, 1, groundY, pen);
    if (!isInside(pit.x + pit.w + 1)) drawWall(pit.x + pit.w, -1, groundY, pen);
    if (pit.bridged) drawBridge(pit, groundY, pen);
  }
  for (const ledge of ledges.filter(shows)) drawLedge(ledge, pen);
}

function drawPit({ x, w }: Pit, groundY: number, pen: Pen): void {
  const { h } = pen.view;
  pen.rect(x, groundY, w, h, "deep");
  pen.opacity(0.5);
  for (const depth of SHADES) pen.rect(x, groundY + depth, w, h, "night");
  pen.opacity(1);
}

/** `inwards` is 1 for the near wall, and -1 for the far one. */
function drawWall(x: number, inwards: number, groundY: number, pen: Pen): void {
  const strip = (from: number, w: number, depth: number, h: number, colour: string) =>
    pen.rect(x + inwards * from - (inwards < 0 ? w : 0), groundY + depth, w, h, colour);
  // A bright wall and lip mark the edge, even in a skin whose soil is as dark as the pit.
  strip(0, PIXEL, 0, pen.view.h, "paper");
  strip(PIXEL, 2 * PIXEL, 0, pen.view.h, "ground");
  for (const depth of CRAGS) strip(0, 5 * PIXEL, depth - 6 * inwards, 5 * PIXEL, "ground");
  strip(-4 * PIXEL, 6 * PIXEL, 0, 8 * PIXEL, "ink");
  strip(-4 * PIXEL, 5 * PIXEL, PIXEL, 6 * PIXEL, "ground");
  strip(-4 * PIXEL, 5 * PIXEL, PIXEL, PIXEL, "paper");
}

function drawBridge({ id, x, w }: Pit, groundY: number, pen: Pen): void {
  pen.rect(x, groundY, w, 6 * PIXEL, "ink");
  pen.rect(x, groundY + PIXEL, w, 4 * PIXEL, "ground");
  pen.rect(x, groundY + PIXEL, w, PIXEL, "paper");
  for (const along of placesInView(x, w, SPACING.planks, pen)) {
    pen.key(`plank ${id} ${along}`).rect(x + along, groundY, PIXEL, 6 * PIXEL, "ink");
  }
}

function drawLedge({ id, x, y, w }: Ledge, pen: Pen): void {
  pen.key(id).rect(x, y, w, LEDGE_H - PIXEL, "ink");
  const band = (inset: number, depth: number, h: number, colour: string) =>
    pen.rect(x + inset, y + depth, Math.max(0, w - 2 * inset), h, colour);
  band(PIXEL, 0, LEDGE_H + PIXEL, "ink");
  band(PIXEL, PIXEL, PIXEL, "paper");
  band(PIXEL, 2 * PIXEL, 3 * PIXEL, "ground");
  band(2 * PIXEL, 5 * PIXEL, 2 * PIXEL, "soil");
  for (const along of placesInView(x, w - 12 * PIXEL, SPACING.rocks, pen)) {
    const h = PIXEL * (1 + (along / SPACING.rocks + Math.abs(id)) % 3);
    pen.key(`rock ${id} ${along}`);
    pen.rect(x + along + 2 * PIXEL, y + LEDGE_H, 8 * PIXEL, h + PIXEL, "ink");
    pen.rect(x + along + 3 * PIXEL, y + LEDGE_H, 6 * PIXEL, h, "soil");
  }
}

/** Even steps along a piece. Only those near the screen are given, so a piece may be of any length. */
function placesInView(x: number, w: number, spacing: number, { view }: Pen): number[] {
  const first = Math.max(0, Math.floor((view.x - x) / spacing) - 1);
  const end = Math.ceil(Math.min(w, view.x + view.w + spacing - x) / spacing);
  return Array.from({ length: end - first }, (_, i) => (first + i) * spacing);
}
