/** Polygons, boxes and capsules, by separating axes. A capsule is two sides with a radius. */
import { clamp, hypot } from "dino";
import {
  clipSides,
  createGap,
  createSide,
  deepest,
  type Manifold,
  sideFacing,
  touchAt,
} from "./manifold.ts";
import { furthest, type Placed, type Vector } from "./placed.ts";

/** How much depth, as a share of the radius, may be given up to rest on two points and not one. */
const DEPTH_TOLERANCE = 0.002;

/** A side's outward normal in the world, and how far the other shape's points are beyond it. */
const createAxis = () => ({ x: 0, y: 0, distance: 0 });
const axisA = createAxis(), axisB = createAxis();
const sideA = createSide(), sideB = createSide();
const tip: Vector = { x: 0, y: 0 };
const gap = createGap();

export function collidePolygons(a: Placed, b: Placed, margin: number, out: Manifold): number {
  const radius = a.shape.radius + b.shape.radius;
  if (findAxis(a, b, axisA) > margin + radius) return out.count = 0;
  if (findAxis(b, a, axisB) > margin + radius) return out.count = 0;
  const isOnA = axisA.distance >= axisB.distance;
  const { distance } = isOnA ? axisA : axisB;
  const normalX = out.normalX = isOnA ? axisA.x : -axisB.x;
  const normalY = out.normalY = isOnA ? axisA.y : -axisB.y;
  sideFacing(a, normalX, normalY, sideA);
  sideFacing(b, -normalX, -normalY, sideB);
  clipSides(sideA, sideB, margin, 0, out);
  if (radius === 0 || deepest(out) <= distance - radius * (1 - DEPTH_TOLERANCE)) return out.count;

  // What is left is a round end, which meets the side or, if it lies beyond that, its corner.
  const sign = isOnA ? 1 : -1;
  const side = isOnA ? sideA : sideB, other = isOnA ? b : a;
  furthest(other, -sign * normalX, -sign * normalY, tip);
  const alongX = side.x2 - side.x1, alongY = side.y2 - side.y1;
  const isBefore = (tip.x - side.x1) * alongX + (tip.y - side.y1) * alongY < 0;
  const isAfter = (tip.x - side.x2) * alongX + (tip.y - side.y2) * alongY > 0;
  gap.normalX = normalX;
  gap.normalY = normalY;
  gap.separation = distance - radius;
  if ((isBefore || isAfter) && distance > -DEPTH_TOLERANCE * radius) {
    meetCorner(isBefore ? side.x1 : side.x2, isBefore ? side.y1 : side.y2, isOnA);
  }
  const toMiddle = sign * (other.shape.radius + gap.separation / 2);
  gap.x = tip.x - gap.normalX * toMiddle;
  gap.y = tip.y - gap.normalY * toMiddle;
  return touchAt(gap, margin, out);
}

/** Moves `tip` to the point of the other shape's side that is nearest `x, y`, and measures to it. */
function meetCorner(x: number, y: number, isOnA: boolean): void {
  const { x1, y1, x2, y2 } = isOnA ? sideB : sideA;
  const dx = x2 - x1, dy = y2 - y1;
  const share = clamp(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy), 0, 1);
  tip.x = x1 + dx * share;
  tip.y = y1 + dy * share;
  const distance = hypot(tip.x - x, tip.y - y);
  const radius = sideA.radius + sideB.radius;
  gap.separation = distance - radius;
  // Between points that all but coincide, a direction is only noise.
  if (distance < DEPTH_TOLERANCE * radius) return;
  gap.normalX = (isOnA ? tip.x - x : x - tip.x) / distance;
  gap.normalY = (isOnA ? tip.y - y : y - tip.y) / distance;
}

/** Writes the side of `a` that `b` is furthest outside, and returns how far. */
function findAxis(a: Placed, b: Placed, out: typeof axisA): number {
  // Each side of `a` is taken into the frame of `b`, whose points then need no turning.
  const cos = a.cos * b.cos + a.sin * b.sin, sin = a.sin * b.cos - a.cos * b.sin;
  const dx = b.x - a.x, dy = b.y - a.y;
  const centreX = a.cos * dx + a.sin * dy, centreY = a.cos * dy - a.sin * dx;
  const sides = a.shape.points, points = b.shape.points;
  let best = -Infinity, bestSide = sides[0];
  for (let i = 0; i < sides.length; i++) {
    const { x, y, normalX, normalY } = sides[i];
    const toCentre = (centreX - x) * normalX + (centreY - y) * normalY;
    if (toCentre <= best) continue;
    const turnedX = cos * normalX - sin * normalY, turnedY = sin * normalX + cos * normalY;
    let least = 0;
    for (let j = 0; j < points.length; j++) {
      const extent = points[j].x * turnedX + points[j].y * turnedY;
      if (extent < least) least = extent;
    }
    if (toCentre + least <= best) continue;
    best = toCentre + least;
    bestSide = sides[i];
  }
  out.x = a.cos * bestSide.normalX - a.sin * bestSide.normalY;
  out.y = a.sin * bestSide.normalX + a.cos * bestSide.normalY;
  return out.distance = best;
}
