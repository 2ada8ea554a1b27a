/** Random shapes, and a slow geometry for them that shares no code with the engine's. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { box, capsule, circle, convex, polygon } from "../../../../plugins/physics/shapes.ts";

export const check = (property, numRuns = 1000) =>
  fc.assert(property, {
    seed: 8,
    numRuns: numRuns * Number(Deno.env.get("DINO_PROPERTY_SCALE") ?? 1),
  });

export function near(actual, expected, tolerance, what = "") {
  const message = `${what} is ${actual}, not within ${tolerance} of ${expected}`;
  assert.ok(Math.abs(actual - expected) <= tolerance, message);
}

/** Whole numbers and right angles half the time, since ties and touches are where code breaks. */
export const between = (min, max) =>
  fc.oneof(
    fc.integer({ min: Math.ceil(min / 5), max: Math.floor(max / 5) }).map((n) => n * 5),
    fc.noBias(fc.integer({ min: min * 9973, max: max * 9973 })).map((n) => n / 9973),
  );
export const angles = fc.oneof(
  fc.integer({ min: -4, max: 4 }).map((n) => n * Math.PI / 2),
  fc.integer({ min: -5, max: 5 }).map((n) => n / 1e4),
  between(-4, 4),
);
const sizes = between(2, 40);

const polygons = fc.tuple(
  fc.uniqueArray(fc.integer({ min: 0, max: 23 }), { minLength: 3, maxLength: 16 }),
  sizes,
  sizes,
).map(([hours, w, h]) =>
  polygon(
    hours.sort((a, b) => a - b).map((hour) => hour * Math.PI / 12)
      .map((angle) => [w * Math.cos(angle), h * Math.sin(angle)]),
  )
);
export const shapes = fc.oneof(
  sizes.map(circle),
  fc.tuple(sizes, sizes).map(([w, h]) => box(w, h)),
  fc.tuple(sizes, sizes).map(([w, h]) => capsule(w, h)),
  polygons,
);

export const at = (shape, x = 0, y = 0, angle = 0) => (
  { shape, x, y, angle, cos: Math.cos(angle), sin: Math.sin(angle) }
);
export const placings = (range) =>
  fc.tuple(shapes, between(-range, range), between(-range, range), angles)
    .map((parts) => at(...parts));

/** The same shape, known only by its support function. */
export function bySupport({ points, radius }) {
  return convex((dx, dy) => {
    const tip = points.reduce((a, b) => (b.x - a.x) * dx + (b.y - a.y) * dy > 0 ? b : a);
    return [tip.x + radius * dx, tip.y + radius * dy];
  });
}

/** A shape made by `convex` is centred on its outline, so this puts it back where `placed` is. */
export function asConvex(placed) {
  const shape = bySupport(placed.shape);
  const { x, y } = shape.centre, { cos, sin } = placed;
  return at(shape, placed.x + cos * x - sin * y, placed.y + sin * x + cos * y, placed.angle);
}

export const ellipse = (a, b) =>
  convex((dx, dy) => [a * a * dx, b * b * dy].map((n) => n / Math.hypot(a * dx, b * dy)));

export const cornersOf = ({ shape, x, y, cos, sin }) =>
  shape.points.map((p) => [x + cos * p.x - sin * p.y, y + sin * p.x + cos * p.y]);

/** The gap between two shapes as seen along a direction. */
export function separationAlong(a, b, nx, ny) {
  const heights = (placed) => cornersOf(placed).map(([x, y]) => x * nx + y * ny);
  return Math.min(...heights(b)) - Math.max(...heights(a)) - a.shape.radius - b.shape.radius;
}

/** The signed distance: the best of each side's normal and each line from corner to corner. */
export function distance(a, b) {
  const sides = (corners) =>
    corners.map(([x, y], i) => [y - corners.at(i - 1)[1], corners.at(i - 1)[0] - x]);
  const [ofA, ofB] = [cornersOf(a), cornersOf(b)];
  const directions = [
    [1, 0],
    ...sides(ofA),
    ...sides(ofB).map(([x, y]) => [-x, -y]),
    ...ofA.flatMap(([x, y]) => ofB.map((corner) => [corner[0] - x, corner[1] - y])),
  ];
  let best = -Infinity;
  for (const [x, y] of directions) {
    const length = Math.hypot(x, y);
    if (length === 0) continue;
    let top = -Infinity, bottom = Infinity;
    for (const p of ofA) top = Math.max(top, p[0] * x + p[1] * y);
    for (const p of ofB) bottom = Math.min(bottom, p[0] * x + p[1] * y);
    best = Math.max(best, (bottom - top) / length);
  }
  return best - a.shape.radius - b.shape.radius;
}

export const point = (x, y) => at({ points: [{ x: 0, y: 0 }], radius: 0 }, x, y);
