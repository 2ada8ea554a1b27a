/** The narrow phase: picks the quickest test that suits two shapes. */
import { collideBoxes } from "./boxes.ts";
import { collideCircle } from "./circles.ts";
import { collideConvex } from "./convex.ts";
import type { Manifold } from "./manifold.ts";
import type { Placed } from "./placed.ts";
import { collidePolygons } from "./polygons.ts";

/**
 * Writes where two shapes overlap or come within `margin`, and returns the number of points.
 *
 * Two boxes whose corners share no more than `graze` pass each other, so that one which has settled
 * a little into a floor of tiles does not trip on the seams.
 */
export function collide(a: Placed, b: Placed, margin: number, out: Manifold, graze = 0): number {
  const kindA = a.shape.kind, kindB = b.shape.kind;
  if (kindA === "box" && kindB === "box") return collideBoxes(a, b, margin, graze, out);
  if (kindA === "convex" || kindB === "convex") return collideConvex(a, b, margin, out);
  if (kindB === "circle") return collideCircle(a, b, 1, margin, out);
  if (kindA === "circle") return collideCircle(b, a, -1, margin, out);
  return collidePolygons(a, b, margin, out);
}
