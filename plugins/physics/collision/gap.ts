/**
 * The gap between any two convex shapes, from their support functions alone.
 *
 * Both searches look at the set of all differences between a point of one shape and a point of the
 * other, which holds the origin if they overlap. GJK closes in on the origin from outside. If it
 * surrounds it instead, EPA grows a polygon outwards until it meets the set's nearest side.
 */
import { hypot } from "dino";
import type { Gap } from "./manifold.ts";
import { furthest, type Placed, type Vector } from "./placed.ts";

/** Flat sides take a few steps. A curve takes about 15, and concentric curves would take for ever. */
const MAX_STEPS = 48;
/** How close is close enough, as a share of the thinner shape's thickness. */
const PRECISION = 1e-8;
/** What rounding loses, as a share of the largest coordinate. */
const ROUNDING = 1e-13;

/** A difference on the rim of the set, with the point of the first shape that gave it. */
interface Vertex extends Vector {
  fromX: number;
  fromY: number;
}

const createVertex = (): Vertex => ({ x: 0, y: 0, fromX: 0, fromY: 0 });
const simplex = [createVertex(), createVertex(), createVertex()];
const spares = Array.from({ length: MAX_STEPS }, createVertex);
const normal: Vector = { x: 0, y: 0 };

/** Writes the gap between two shapes, and returns its separation. */
export function measure(a: Placed, b: Placed, out: Gap): number {
  const extent = a.shape.reach + b.shape.reach + Math.abs(a.x) + Math.abs(a.y);
  const tolerance = PRECISION * Math.min(a.shape.core, b.shape.core) + ROUNDING * extent;
  out.separation = -Infinity;
  const around = gjk(a, b, tolerance, out);
  if (around) epa(a, b, around, tolerance, out);

  // So far the shapes have been without their radii, and the point has been on the first.
  out.separation -= a.shape.radius + b.shape.radius;
  const toMiddle = a.shape.radius + out.separation / 2;
  out.x += out.normalX * toMiddle;
  out.y += out.normalY * toMiddle;
  return out.separation;
}

/** Writes the gap, or returns vertices that go clockwise around the origin or through it. */
function gjk(a: Placed, b: Placed, tolerance: number, out: Gap): Vertex[] | undefined {
  let p = simplex[0], q = simplex[1], next = simplex[2];
  aim(b.x - a.x, b.y - a.y);
  const first = extend(a, b, p);
  record(p, p, first, out);
  if (hypot(p.x, p.y) <= tolerance) return;
  Object.assign(q, p);

  for (let step = 0; step < MAX_STEPS; step++) {
    const distance = distanceTo(p, q);
    if (distance <= tolerance) return [p, q];
    const share = nearestShare(p, q);
    // Square to the side is more precise than from its nearest point, when that is very near.
    if (share > 0 && share < 1) aimOutwards(cross(p, q) < 0 ? p : q, cross(p, q) < 0 ? q : p);
    else aim(share ? -q.x : -p.x, share ? -q.y : -p.y);
    const separation = extend(a, b, next);
    const isDone = distance - separation <= tolerance;
    if (isDone || separation > out.separation) record(p, q, separation, out);
    if (isDone) return;

    const turn = cross(p, q);
    if (separation < 0 && turn * cross(q, next) > 0 && turn * cross(next, p) > 0) {
      return turn > 0 ? [p, q, next] : [q, p, next];
    }
    const keepsP = distanceTo(p, next) < distanceTo(q, next);
    const dropped = keepsP ? q : p;
    if (!keepsP) p = q;
    q = next;
    next = dropped;
  }
}

function epa(a: Placed, b: Placed, polygon: Vertex[], tolerance: number, out: Gap): void {
  // To each side itself and not to its line, which its neighbours may share.
  const depths = polygon.map((p, i) => distanceTo(p, polygon[(i + 1) % polygon.length]));
  for (const next of spares) {
    const depth = Math.min(...depths), nearest = depths.indexOf(depth);
    const p = polygon[nearest], q = polygon[(nearest + 1) % polygon.length];
    aimOutwards(p, q);
    const separation = extend(a, b, next);
    const isDone = -separation - depth <= tolerance;
    if (isDone || separation > out.separation) record(p, q, separation, out);
    if (isDone) return;
    polygon.splice(nearest + 1, 0, next);
    depths.splice(nearest, 1, distanceTo(p, next), distanceTo(next, q));
  }
}

/** Writes the furthest difference along the normal, and returns the separation along it. */
function extend(a: Placed, b: Placed, out: Vertex): number {
  furthest(a, normal.x, normal.y, out);
  out.fromX = out.x;
  out.fromY = out.y;
  furthest(b, -normal.x, -normal.y, out);
  out.x = out.fromX - out.x;
  out.y = out.fromY - out.y;
  return -(out.x * normal.x + out.y * normal.y);
}

function record(p: Vertex, q: Vertex, separation: number, out: Gap): void {
  const share = nearestShare(p, q);
  out.x = p.fromX + (q.fromX - p.fromX) * share;
  out.y = p.fromY + (q.fromY - p.fromY) * share;
  out.normalX = normal.x;
  out.normalY = normal.y;
  out.separation = separation;
}

function aim(x: number, y: number): void {
  const length = hypot(x, y);
  // So short a vector has lost its precision in being squared, if it ever had a direction.
  const hasDirection = length > 1e-150;
  normal.x = hasDirection ? x / length : 0;
  normal.y = hasDirection ? y / length : 1;
}

function aimOutwards(p: Vector, q: Vector): void {
  aim(q.y - p.y, p.x - q.x);
}

function cross(p: Vector, q: Vector): number {
  return p.x * (q.y - p.y) - p.y * (q.x - p.x);
}

/** How far from `p` to `q` the point nearest the origin is, from 0 to 1. */
function nearestShare(p: Vector, q: Vector): number {
  const dx = q.x - p.x, dy = q.y - p.y;
  const share = -(p.x * dx + p.y * dy) / (dx * dx + dy * dy);
  return share > 1 ? 1 : share > 0 ? share : 0;
}

function distanceTo(p: Vector, q: Vector): number {
  const share = nearestShare(p, q);
  return hypot(p.x + (q.x - p.x) * share, p.y + (q.y - p.y) * share);
}
