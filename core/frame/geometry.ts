/** What a polygon or a line covers. */
import type { Box } from "../kernel/boxes.ts";
import { clamp, hypot } from "../kernel/math.ts";
import type { Point } from "./renderer.ts";

/** The least box that holds the points, with a margin all round. */
export function boundsOf(points: readonly Point[], margin: number): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, w: Math.max(...xs) + margin - x, h: Math.max(...ys) + margin - y };
}

export function lengthRound(corners: readonly Point[]): number {
  return corners.reduce((length, { x, y }, n) => {
    const next = corners[(n + 1) % corners.length];
    return length + hypot(next.x - x, next.y - y);
  }, 0);
}

/** From a point to the side that runs from the origin to `dx, dy`. */
export function distanceToSide(x: number, y: number, dx: number, dy: number): number {
  const along = clamp((x * dx + y * dy) / (dx * dx + dy * dy) || 0, 0, 1);
  return hypot(x - dx * along, y - dy * along);
}

/** By the non-zero winding rule, which is a canvas's own. */
export function surrounds(sides: readonly [Point, Point][], x: number, y: number): boolean {
  let winding = 0;
  for (const [a, b] of sides) {
    if (a.y <= y === b.y <= y) continue;
    if (a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x) > x) winding += a.y < b.y ? 1 : -1;
  }
  return winding !== 0;
}
