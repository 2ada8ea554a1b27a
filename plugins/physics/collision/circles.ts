/** A circle against a circle, a capsule, a box or a polygon. */
import { hypot } from "dino";
import { createGap, type Manifold, touchAt } from "./manifold.ts";
import type { Placed } from "./placed.ts";

const gap = createGap();

/** The normal points at the circle if `sign` is 1, and away from it if -1. */
export function collideCircle(
  other: Placed,
  circle: Placed,
  sign: number,
  margin: number,
  out: Manifold,
): number {
  const { shape: { points, radius }, cos, sin } = other;
  const dx = circle.x - other.x, dy = circle.y - other.y;
  const x = cos * dx + sin * dy, y = cos * dy - sin * dx;

  // The nearest point is on the side that the centre is furthest outside.
  let distance = -Infinity, index = 0;
  for (let i = 0; i < points.length; i++) {
    const point = points[i];
    const outside = (x - point.x) * point.normalX + (y - point.y) * point.normalY;
    if (outside <= distance) continue;
    distance = outside;
    index = i;
  }
  const first = points[index], second = points[(index + 1) % points.length];
  let { normalX, normalY } = first;
  const isBefore = (y - first.y) * normalX < (x - first.x) * normalY;
  const isAfter = (y - second.y) * normalX > (x - second.x) * normalY;
  if (first === second || (distance >= 0 && (isBefore || isAfter))) {
    const corner = isBefore ? first : second;
    distance = hypot(x - corner.x, y - corner.y);
    if (distance > 0) {
      normalX = (x - corner.x) / distance;
      normalY = (y - corner.y) / distance;
    }
  }

  const worldX = cos * normalX - sin * normalY, worldY = sin * normalX + cos * normalY;
  gap.separation = distance - radius - circle.shape.radius;
  const toMiddle = circle.shape.radius + gap.separation / 2;
  gap.x = circle.x - worldX * toMiddle;
  gap.y = circle.y - worldY * toMiddle;
  gap.normalX = sign * worldX;
  gap.normalY = sign * worldY;
  return touchAt(gap, margin, out);
}
