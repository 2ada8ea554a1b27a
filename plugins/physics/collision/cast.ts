/**
 * When a moving shape first meets a still one. It advances by as much as cannot close the gap, and
 * measures again, so no wall is too thin and no speed too great.
 */
import { cos, hypot, sin } from "dino";
import { measure } from "./gap.ts";
import { createGap } from "./manifold.ts";
import type { Placed } from "./placed.ts";

/** Only a shape that spins close beside another needs this many. It then stops short, safely. */
const MAX_ADVANCES = 64;
/** How near counts as there, as a share of the shapes' thickness: without a turn, and with one. */
const PRECISION = 1e-8, TURNING_PRECISION = 1e-3;
/** A move that closes by less than this share of its length runs along the surface. */
const PARALLEL = 1e-9;

/** Where a move meets a surface. */
export interface Impact {
  /** How much of the move was made, from 0 to 1. */
  readonly fraction: number;
  /** Where they meet, across. */
  readonly x: number;
  /** Where they meet, down. */
  readonly y: number;
  /** The way that the surface faces, as a vector of length 1. */
  readonly normalX: number;
  /** The way that the surface faces: -1 for a floor. */
  readonly normalY: number;
}

const between = createGap();

/**
 * Moves `a` by `dx, dy` and turns it by `turn` radians until it is `gap` from `b`, or that deep in
 * it if negative. If it starts nearer than that, it is stopped at once, unless it is not closing.
 */
export function castShape(
  a: Placed,
  dx: number,
  dy: number,
  turn: number,
  b: Placed,
  gap: number,
): Impact | undefined {
  const { shape } = a;
  const swing = Math.abs(turn) * (shape.reach - shape.radius);
  const tolerance = PRECISION * (shape.core + b.shape.core) +
    (swing ? TURNING_PRECISION * Math.min(shape.core, b.shape.core) : 0);
  const parallel = PARALLEL * hypot(dx, dy);
  const moved = { shape, x: a.x, y: a.y, cos: a.cos, sin: a.sin };
  let fraction = 0, normalX = 0, normalY = 0;

  for (let advance = 1;; advance++) {
    const room = measure(moved, b, between) - gap;
    const closing = dx * between.normalX + dy * between.normalY;
    // On a corner, the last measure may name the side that the move runs along.
    if (closing > parallel || swing) {
      normalX = -between.normalX;
      normalY = -between.normalY;
    }
    if (room <= tolerance || advance === MAX_ADVANCES) {
      if (fraction === 0 && closing <= parallel) return;
      return { fraction, x: between.x, y: between.y, normalX, normalY };
    }
    fraction += room / (closing + swing);
    if (!(closing + swing > parallel && fraction <= 1)) return;
    moved.x = a.x + dx * fraction;
    moved.y = a.y + dy * fraction;
    if (!swing) continue;
    const turnCos = cos(turn * fraction), turnSin = sin(turn * fraction);
    moved.cos = a.cos * turnCos - a.sin * turnSin;
    moved.sin = a.sin * turnCos + a.cos * turnSin;
  }
}
