/** Where two shapes touch, and the clipping of one side against another that finds it. */
import type { Placed } from "./placed.ts";

export interface ManifoldPoint {
  /** In the world, midway between the two surfaces. */
  x: number;
  y: number;
  /** Along the normal. It is negative where the shapes overlap. */
  separation: number;
  /** The same from step to step while the contact lasts, so that its impulse can carry over. */
  id: number;
}

export interface Manifold {
  /** How many of the points are in use: 0, 1 or 2. */
  count: number;
  /** Of length 1, from the first shape towards the second. */
  normalX: number;
  normalY: number;
  readonly points: readonly [ManifoldPoint, ManifoldPoint];
}

/** A manifold for `collide` to write to, again and again. */
export function createManifold(): Manifold {
  const point = () => ({ x: 0, y: 0, separation: 0, id: 0 });
  return { count: 0, normalX: 0, normalY: 0, points: [point(), point()] };
}

/** A flat side in the world, from its first end to its second, clockwise about its shape. */
export interface Side {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  /** How far the surface lies beyond it. */
  radius: number;
}

export const createSide = (): Side => ({ x1: 0, y1: 0, x2: 0, y2: 0, radius: 0 });

/** Writes the side of a shape that faces most nearly along `dx, dy`. */
export function sideFacing(placed: Placed, dx: number, dy: number, out: Side): void {
  const { shape: { points, radius }, x, y, cos, sin } = placed;
  const localX = cos * dx + sin * dy, localY = cos * dy - sin * dx;
  let best = -Infinity, index = 0;
  for (let i = 0; i < points.length; i++) {
    const alignment = points[i].normalX * localX + points[i].normalY * localY;
    if (alignment <= best) continue;
    best = alignment;
    index = i;
  }
  const first = points[index], second = points[(index + 1) % points.length];
  out.x1 = x + cos * first.x - sin * first.y;
  out.y1 = y + sin * first.x + cos * first.y;
  out.x2 = x + cos * second.x - sin * second.y;
  out.y2 = y + sin * second.x + cos * second.y;
  out.radius = radius;
}

/**
 * Writes a point for each end of the stretch where two sides face each other along the manifold's
 * normal, if it is within `margin`. A stretch no longer than `graze` does not count.
 *
 * A point's id is which end it is. Naming corners instead would lose the impulses of a neat stack,
 * whose corners keep passing each other.
 */
export function clipSides(a: Side, b: Side, margin: number, graze: number, out: Manifold): number {
  const { normalX, normalY } = out;
  // Places along the tangent. Facing sides run in opposite directions.
  const startA = a.y1 * normalX - a.x1 * normalY, endA = a.y2 * normalX - a.x2 * normalY;
  const startB = b.y2 * normalX - b.x2 * normalY, endB = b.y1 * normalX - b.x1 * normalY;
  const start = startA > startB ? startA : startB;
  const end = endA < endB ? endA : endB;
  if (!(end - start > graze)) return out.count = 0;

  // Heights along the normal.
  const baseA = a.x1 * normalX + a.y1 * normalY, baseB = b.x2 * normalX + b.y2 * normalY;
  const slopeA = (a.x2 * normalX + a.y2 * normalY - baseA) / (endA - startA);
  const slopeB = (b.x1 * normalX + b.y1 * normalY - baseB) / (endB - startB);
  let count = 0;
  for (let id = 0; id < 2; id++) {
    const along = id ? end : start;
    const heightA = baseA + slopeA * (along - startA) + a.radius;
    const separation = baseB + slopeB * (along - startB) - b.radius - heightA;
    if (separation > margin) continue;
    const height = heightA + separation / 2;
    const point = out.points[count++];
    point.x = normalX * height - normalY * along;
    point.y = normalY * height + normalX * along;
    point.separation = separation;
    point.id = id;
  }
  return out.count = count;
}

/** The gap between two shapes: the shortest way across it, or out of an overlap. */
export interface Gap {
  /** Midway between the two surfaces. */
  x: number;
  y: number;
  /** From the first shape towards the second. */
  normalX: number;
  normalY: number;
  /** Negative for an overlap. */
  separation: number;
}

export const createGap = (): Gap => ({ x: 0, y: 0, normalX: 0, normalY: 0, separation: 0 });

/** The least separation among a manifold's points: infinite if it has none. */
export function deepest({ count, points }: Manifold): number {
  return count ? Math.min(points[0].separation, points[count - 1].separation) : Infinity;
}

/** Writes a manifold of one point, if the gap is within `margin`. */
export function touchAt(gap: Gap, margin: number, out: Manifold): number {
  if (!(gap.separation <= margin)) return out.count = 0;
  const point = out.points[0];
  point.x = gap.x;
  point.y = gap.y;
  point.separation = gap.separation;
  point.id = 0;
  out.normalX = gap.normalX;
  out.normalY = gap.normalY;
  return out.count = 1;
}
