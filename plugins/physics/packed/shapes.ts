/** A shape as numbers. */
import { MAX_CORNERS, type Shape } from "../shapes.ts";
import { type Cursor, Declined, isPastEnd, pick, read, readList } from "./cursor.ts";

/** A `convex` shape is missing, since its function can run only where its author's code does. */
const KINDS = ["circle", "box", "capsule", "polygon"] as const;
const FEWEST_CORNERS = { circle: 1, box: 4, capsule: 2, polygon: 3 };

/** Shapes are frozen, so each is turned to numbers once. */
const packed = new WeakMap<Shape, Float64Array>();

export function writeShape(cursor: Cursor, shape: Shape): void {
  const numbers = packed.get(shape) ?? pack(shape);
  const start = cursor.at;
  cursor.at += numbers.length;
  if (!isPastEnd(cursor)) cursor.data.set(numbers, start);
}

function pack(shape: Shape): Float64Array {
  const { points, radius, area, inertia, reach, core } = shape;
  const kind = KINDS.findIndex((each) => each === shape.kind);
  const corners = points.flatMap(({ x, y, normalX, normalY }) => [x, y, normalX, normalY]);
  const numbers = Float64Array.of(
    kind,
    points.length,
    ...corners,
    radius,
    area,
    inertia,
    reach,
    core,
  );
  packed.set(shape, numbers);
  return numbers;
}

export function readShape(cursor: Cursor): Shape {
  const next = () => read(cursor);
  const kind = pick(KINDS, next());
  const points = readList(
    cursor,
    () => ({ x: next(), y: next(), normalX: next(), normalY: next() }),
  );
  if (points.length < FEWEST_CORNERS[kind] || points.length > MAX_CORNERS) throw new Declined();
  return {
    kind,
    points,
    radius: next(),
    area: next(),
    inertia: next(),
    reach: next(),
    core: next(),
    // A step reads it only for a `convex` shape.
    centre: { x: 0, y: 0 },
  };
}
