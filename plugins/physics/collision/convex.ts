/**
 * A modder's shape against any other. GJK and EPA give one point, on which a flat side would rock
 * for ever, so this feels for flat sides around that point and rests them on two.
 */
import { cos, sin } from "dino";
import { measure } from "./gap.ts";
import {
  clipSides,
  createGap,
  createSide,
  deepest,
  type Manifold,
  type Side,
  sideFacing,
  touchAt,
} from "./manifold.ts";
import { furthest, type Placed, type Vector } from "./placed.ts";

/** How far each way from the normal to feel for the ends of a side, in radians. */
const SPREAD = 0.08;
const SPREAD_COS = cos(SPREAD), SPREAD_SIN = sin(SPREAD);
/** A curve bulges from its chord by a quarter of the spread, as a share of the chord's length. */
const MAX_BULGE = SPREAD / 10;
/** How far the sides may disagree with the gap, as a share of the thinner shape's thickness. */
const DEPTH_TOLERANCE = 0.02;

const gap = createGap();
const sideA = createSide(), sideB = createSide();
const tip: Vector = { x: 0, y: 0 };

export function collideConvex(a: Placed, b: Placed, margin: number, out: Manifold): number {
  if (!(measure(a, b, gap) <= margin)) return out.count = 0;
  const normalX = out.normalX = gap.normalX, normalY = out.normalY = gap.normalY;
  if (findFlat(a, normalX, normalY, sideA) && findFlat(b, -normalX, -normalY, sideB)) {
    clipSides(sideA, sideB, margin, 0, out);
    // Where its corners are rounded, a side that was felt for lies a little under the surface.
    const error = deepest(out) - gap.separation;
    if (Math.abs(error) <= DEPTH_TOLERANCE * Math.min(a.shape.core, b.shape.core)) {
      for (let i = 0; i < out.count; i++) out.points[i].separation -= error;
      return out.count;
    }
  }
  return touchAt(gap, margin, out);
}

/** Writes the side that faces along `dx, dy`, and returns whether it is flat. */
function findFlat(placed: Placed, dx: number, dy: number, out: Side): boolean {
  if (!placed.shape.support) {
    sideFacing(placed, dx, dy, out);
    return placed.shape.kind !== "circle";
  }
  furthest(placed, dx * SPREAD_COS + dy * SPREAD_SIN, dy * SPREAD_COS - dx * SPREAD_SIN, tip);
  out.x1 = tip.x;
  out.y1 = tip.y;
  furthest(placed, dx * SPREAD_COS - dy * SPREAD_SIN, dy * SPREAD_COS + dx * SPREAD_SIN, tip);
  out.x2 = tip.x;
  out.y2 = tip.y;
  out.radius = 0;
  furthest(placed, dx, dy, tip);
  const chordX = out.x2 - out.x1, chordY = out.y2 - out.y1;
  const bulge = (tip.x - out.x1) * chordY - (tip.y - out.y1) * chordX;
  return bulge < MAX_BULGE * (chordX * chordX + chordY * chordY);
}
