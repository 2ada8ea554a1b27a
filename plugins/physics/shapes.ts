/**
 * Convex shapes. Each is frozen, so that bodies and snapshots can share it, and is centred on its
 * centre of mass.
 */
import { cos, hypot, sin } from "dino";

/** The most corners that a polygon may have. */
export const MAX_CORNERS = 16;
/** How many directions a support function is asked about, for its outline and its mass. */
const OUTLINE_DIRECTIONS = 64;
/** A side of that outline is split if it is further off than this share of the shape's size. */
const OUTLINE_ERROR = 0.001;
/** What is this small, as a share of a shape's size, is put down to rounding. */
const ROUNDING = 1e-9;

/** A corner of a shape. */
export interface Corner {
  /** Right of the shape's centre. */
  readonly x: number;
  /** Below the shape's centre. */
  readonly y: number;
  /** @internal The outward normal of the side from here to the next corner. */
  readonly normalX: number;
  /** @internal */
  readonly normalY: number;
}

type Point = readonly [x: number, y: number];
type Support = (dx: number, dy: number) => Point;

/** The form of a body, from `circle`, `box`, `capsule`, `polygon` or `convex`. */
export interface Shape {
  /** The function that made it. */
  readonly kind: "circle" | "box" | "capsule" | "polygon" | "convex";
  /** Its corners, clockwise about its centre of mass. A circle has one and a capsule two. */
  readonly points: readonly Corner[];
  /** How far a circle or a capsule extends around its points. Otherwise 0. */
  readonly radius: number;
  /** In square field units. */
  readonly area: number;
  /** @internal Its moment of inertia for a mass of 1. */
  readonly inertia: number;
  /** From its centre to its furthest point. */
  readonly reach: number;
  /** @internal From its centre to its nearest side. */
  readonly core: number;
  /** Where its centre of mass lay among the points given. A body there covers those points. */
  readonly centre: { readonly x: number; readonly y: number };
  /** @internal The function given to `convex`. */
  readonly support?: Support;
}

/** A circle. */
export function circle(radius: number): Shape {
  checkSize("circle", "radius", radius);
  return rounded("circle", [{ x: 0, y: 0, normalX: 1, normalY: 0 }], radius, 0);
}

/** A rectangle, `w` wide and `h` high. */
export function box(w: number, h: number): Shape {
  checkSize("box", "width", w);
  checkSize("box", "height", h);
  const x = w / 2, y = h / 2;
  return cornered("box", [[-x, -y], [x, -y], [x, y], [-x, y]], 0, 0);
}

/** A pill, `w` wide and `h` high, with round ends. */
export function capsule(w: number, h: number): Shape {
  checkSize("capsule", "width", w);
  checkSize("capsule", "height", h);
  const radius = Math.min(w, h) / 2;
  if (w === h) return circle(radius);
  const x = w / 2 - radius, y = h / 2 - radius;
  return rounded("capsule", withNormals([[-x, -y], [x, y]]), radius, Math.abs(w - h));
}

/** A convex polygon of 3 to 16 corners `[x, y]`, in order, either way round. */
export function polygon(points: readonly Point[]): Shape {
  if (!Array.isArray(points) || points.length < 3 || points.length > MAX_CORNERS) {
    refuse("polygon", `it needs a list of 3 to ${MAX_CORNERS} corners, not ${show(points)}`);
  }
  points.forEach((point, index) => {
    if (!isPoint(point)) refuse("polygon", `corner ${index} is ${show(point)}, not two numbers`);
    if (points.findIndex(([x, y]) => x === point[0] && y === point[1]) < index) {
      refuse("polygon", `it has the corner ${show(point)} twice. Give each once`);
    }
  });
  const { area, x, y } = weigh(points);
  const clockwise = area < 0 ? points.toReversed() : points;
  const tolerance = ROUNDING * sizeOf(points);
  // Testing each corner against each side also catches a star, whose turns all go one way.
  for (const side of withNormals(clockwise)) {
    const outside = ([x, y]: Point) =>
      (x - side.x) * side.normalX + (y - side.y) * side.normalY > tolerance;
    if (points.some(outside)) {
      const corner = show([side.x, side.y]);
      refuse("polygon", `it is concave at the side from ${corner}. Split it into convex parts`);
    }
  }
  if (Math.abs(area) <= tolerance * sizeOf(points)) refuse("polygon", "its corners are in a line");
  return cornered("polygon", withoutStraights(clockwise), x, y);
}

/** Any convex shape. `support` gives its furthest point `[x, y]` in a direction of length 1. */
export function convex(support: Support): Shape {
  if (typeof support !== "function") refuse("convex", `it needs a function, not ${show(support)}`);
  const directions = Array.from({ length: OUTLINE_DIRECTIONS }, (_, index): Point => {
    // Off the axes, along which a flat side has no one furthest point.
    const angle = (index + 0.5) * 2 * Math.PI / OUTLINE_DIRECTIONS;
    return [cos(angle), sin(angle)];
  });
  const samples = directions.map(([dx, dy]): Point => [...askSupport(support, dx, dy)]);
  const size = sizeOf(samples);
  directions.forEach(([dx, dy], index) => {
    const [x, y] = samples[index];
    const further = samples.find((p) => (p[0] - x) * dx + (p[1] - y) * dy > ROUNDING * size);
    if (!further) return;
    const answer = `support gave ${show([x, y])} for ${show([dx, dy])}`;
    refuse("convex", `${answer}, but ${show(further)} is further that way, so it is not convex`);
  });
  const distinct = samples.filter(([x, y], index) => {
    const [lastX, lastY] = samples[(index || samples.length) - 1];
    return hypot(x - lastX, y - lastY) > ROUNDING * size;
  });
  // A blunt corner, or much of a gentle curve, can lie between two of the directions.
  const outline = distinct.length < 2 ? [] : withNormals(distinct).flatMap((side): Point[] => {
    const [x, y] = askSupport(support, side.normalX, side.normalY);
    const bulge = (x - side.x) * side.normalX + (y - side.y) * side.normalY;
    return bulge > OUTLINE_ERROR * size ? [[side.x, side.y], [x, y]] : [[side.x, side.y]];
  });
  const { area, x, y } = weigh(outline);
  if (!(area > ROUNDING * size * size)) refuse("convex", "the points of support enclose no area");
  return Object.freeze({ ...cornered("convex", outline, x, y), support });
}

/** Whether a value is a shape. */
export function isShape(value: unknown): value is Shape {
  return typeof value === "object" && value !== null && Object.isFrozen(value) && "reach" in value;
}

/** Calls a modder's support function, whose NaN would otherwise spread through the world. */
export function askSupport(support: Support, dx: number, dy: number): Point {
  const point = support(dx, dy);
  if (isPoint(point)) return point;
  throw new Error(
    `The support function of a convex shape gave ${show(point)} for ${show([dx, dy])}. ` +
      "Return [x, y], two finite numbers, for every direction.",
  );
}

/** A rectangle of `length`, which may be 0, between two half discs. */
function rounded(kind: Shape["kind"], points: Corner[], radius: number, length: number): Shape {
  const disc = Math.PI * radius * radius;
  const middle = 2 * radius * length;
  const half = length / 2;
  const toHalfDiscCentre = 4 * radius / (3 * Math.PI);
  const moment = disc * (radius * radius / 2 + half * half + 2 * half * toHalfDiscCentre) +
    middle * (radius * radius + half * half) / 3;
  const area = disc + middle;
  const inertia = moment / area;
  const centre = { x: 0, y: 0 };
  return freeze({
    kind,
    points,
    radius,
    area,
    inertia,
    reach: half + radius,
    core: radius,
    centre,
  });
}

/** From clockwise corners whose centre of mass is `x, y`. */
function cornered(kind: Shape["kind"], corners: readonly Point[], x: number, y: number): Shape {
  const centred = corners.map((corner): Point => [corner[0] - x, corner[1] - y]);
  const points = withNormals(centred);
  let area = 0, moment = 0;
  points.forEach((a, index) => {
    const b = points[(index + 1) % points.length];
    const triangle = (a.x * b.y - a.y * b.x) / 2;
    area += triangle;
    moment += triangle * (a.x * (a.x + b.x) + b.x * b.x + a.y * (a.y + b.y) + b.y * b.y) / 6;
  });
  const reach = Math.max(...points.map((p) => hypot(p.x, p.y)));
  const core = Math.min(...points.map((p) => p.x * p.normalX + p.y * p.normalY));
  const inertia = moment / area;
  return freeze({ kind, points, radius: 0, area, inertia, reach, core, centre: { x, y } });
}

function freeze(shape: Shape): Shape {
  [...shape.points, shape.points, shape.centre].forEach(Object.freeze);
  return Object.freeze(shape);
}

function withNormals(points: readonly Point[]): Corner[] {
  return points.map(([x, y], index) => {
    const [nextX, nextY] = points[(index + 1) % points.length];
    const length = hypot(nextX - x, nextY - y);
    return { x, y, normalX: (nextY - y) / length, normalY: (x - nextX) / length };
  });
}

/** A corner in the middle of a side would split it, and a body would rest on only one half. */
function withoutStraights(points: readonly Point[]): Point[] {
  const sides = withNormals(points);
  return points.filter((_, index) => {
    const before = sides[(index || sides.length) - 1], after = sides[index];
    return hypot(before.normalX - after.normalX, before.normalY - after.normalY) > ROUNDING;
  });
}

/** The area, which is negative if the corners go anticlockwise, and the centre of mass. */
function weigh(points: readonly Point[]): { area: number; x: number; y: number } {
  // Measured from the first corner, to keep precision far from the origin.
  const [originX, originY] = points[0] ?? [0, 0];
  let area = 0, x = 0, y = 0;
  for (let index = 2; index < points.length; index++) {
    const ax = points[index - 1][0] - originX, ay = points[index - 1][1] - originY;
    const bx = points[index][0] - originX, by = points[index][1] - originY;
    const triangle = (ax * by - ay * bx) / 2;
    area += triangle;
    x += triangle * (ax + bx) / 3;
    y += triangle * (ay + by) / 3;
  }
  return { area, x: originX + x / area, y: originY + y / area };
}

function sizeOf(points: readonly Point[]): number {
  return Math.max(...points.map(([x, y]) => hypot(x - points[0][0], y - points[0][1])));
}

function isPoint(value: unknown): value is Point {
  return Array.isArray(value) && Number.isFinite(value[0]) && Number.isFinite(value[1]);
}

function checkSize(kind: string, name: string, value: number): void {
  if (Number.isFinite(value) && value > 0) return;
  refuse(kind, `its ${name} is ${show(value)}. Give a finite number above 0`);
}

function refuse(kind: string, problem: string): never {
  throw new Error(`Cannot make a ${kind === "convex" ? "convex shape" : kind}: ${problem}.`);
}

function show(value: unknown): string {
  if (Array.isArray(value)) {
    return value.length === 2 ? `[${value.map(show).join(", ")}]` : `a list of ${value.length}`;
  }
  if (typeof value === "number") return String(+value.toPrecision(6));
  return value && typeof value === "object" ? "an object" : JSON.stringify(value) ?? String(value);
}
