/** A width and a height. */
export interface Size {
  /** The width. */
  readonly w: number;
  /** The height. */
  readonly h: number;
}

/** A rectangle in field units. `x, y` is its top-left corner, and y points down. */
export interface Box {
  /** Its left edge. */
  x: number;
  /** Its top edge. Lower on the screen is a larger number. */
  y: number;
  /** Its width, in field units. */
  w: number;
  /** Its height, in field units. */
  h: number;
}

/** A box, or an entity, as a test for collisions sees it. */
type Solid = Readonly<Box> & {
  /** A removed entity touches nothing. */
  readonly removed?: boolean;
};

/** Whether two boxes share any area. Touching edges do not count, nor does a removed entity. */
export function overlaps(a: Solid, b: Solid): boolean {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h &&
    !a.removed && !b.removed;
}

/**
 * How far along a move by `dx, dy` the box `a` first overlaps `b`: from 0 (it already does) to 1,
 * or `undefined` if it never does. Unlike {@link overlaps}, no speed can skip past it.
 */
export function sweep(a: Solid, dx: number, dy: number, b: Solid): number | undefined {
  // On each axis the boxes overlap between two times. A move of zero divides to infinities, which
  // mean always or never, or to NaN for edges that only touch, which fails the comparison.
  const x1 = (b.x - a.x - a.w) / dx;
  const x2 = (b.x + b.w - a.x) / dx;
  const y1 = (b.y - a.y - a.h) / dy;
  const y2 = (b.y + b.h - a.y) / dy;
  const enters = Math.max(0, Math.min(x1, x2), Math.min(y1, y2));
  const leaves = Math.min(1, Math.max(x1, x2), Math.max(y1, y2));
  return enters < leaves && !a.removed && !b.removed ? enters : undefined;
}
