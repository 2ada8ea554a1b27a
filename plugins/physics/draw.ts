/** Drawing what has turned. The pen fills no polygons, so shapes are made of its lines. */
import { cos, type Pen, sin, type Sprite } from "dino";
import type { Shape } from "./shapes.ts";
import type { Thing } from "./things.ts";
import { offsetOf } from "./binding.ts";

/** In units. */
const OUTLINE_WIDTH = 4;
/** A loop hides what is missing from the round corners of one that is this many times as thick. */
const THICKENING = 6;

/**
 * Draws a thing, turned and gliding between ticks. After a sprite comes its frame. After a colour
 * comes the shape to draw, if that is not the thing's box.
 */
export function drawBody(
  pen: Pen,
  thing: Thing,
  look: Sprite | string,
  form?: number | Shape,
): void {
  const { id, w, h, angle = 0 } = thing;
  const x = thing.x + w / 2;
  const y = thing.y + h / 2;
  if (id !== undefined) pen.key(id);
  if (typeof look !== "string") {
    const frame = typeof form === "number" ? form : 0;
    pen.turn(angle).sprite(look, x - look.w / 2, y - look.h / 2, frame);
    pen.turn(0);
  } else if (typeof form === "object" && form.kind !== "box") {
    if (form.kind === "circle") pen.circle(x, y, form.radius, look);
    else drawShape(pen, form, x, y, angle, look);
  } else {
    fillBox(pen, x, y, w / 2, h / 2, angle, look);
  }
  if (id !== undefined) pen.key();
}

/** Lines have round ends, so a thin loop makes the corners, and ever thicker ones fill it. */
function fillBox(
  pen: Pen,
  x: number,
  y: number,
  halfW: number,
  halfH: number,
  angle: number,
  colour: string,
) {
  const c = cos(angle), s = sin(angle);
  const at = (dx: number, dy: number) => ({ x: x + c * dx - s * dy, y: y + s * dx + c * dy });
  const core = Math.min(halfW, halfH);
  for (let inset = OUTLINE_WIDTH / 2; inset < core; inset *= THICKENING) {
    const u = halfW - inset, v = halfH - inset;
    drawLoop(pen, [at(-u, -v), at(u, -v), at(u, v), at(-u, v)], colour, 2 * inset);
  }
  const from = at(core - halfW, core - halfH), to = at(halfW - core, halfH - core);
  if (halfW === halfH) pen.circle(x, y, core, colour);
  else pen.line(from.x, from.y, to.x, to.y, colour, 2 * core);
}

/** A capsule is filled, and the rest outlined. */
function drawShape(pen: Pen, shape: Shape, x: number, y: number, angle: number, colour: string) {
  const { offsetX, offsetY } = offsetOf(shape);
  const c = cos(angle), s = sin(angle);
  const centre = { x: x + c * offsetX - s * offsetY, y: y + s * offsetX + c * offsetY };
  const corners = cornersOf({ shape, ...centre, angle });
  if (!shape.radius) return drawLoop(pen, corners, colour, OUTLINE_WIDTH);
  const [from, to] = corners;
  for (const end of corners) pen.circle(end.x, end.y, shape.radius, colour);
  pen.line(from.x, from.y, to.x, to.y, colour, 2 * shape.radius);
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A body's points, on the field. */
export function cornersOf(
  { shape, x, y, angle }: Point & { shape: Shape; angle: number },
): Point[] {
  const c = cos(angle), s = sin(angle);
  return shape.points.map((at) => ({ x: x + c * at.x - s * at.y, y: y + s * at.x + c * at.y }));
}

export function drawLoop(pen: Pen, points: readonly Point[], colour: string, width: number): void {
  points.forEach((to, index) => {
    const from = points[(index || points.length) - 1];
    pen.line(from.x, from.y, to.x, to.y, colour, width);
  });
}
