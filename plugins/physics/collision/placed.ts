/** A shape at a place in the world, and how far it extends. */
import { askSupport, type Shape } from "../shapes.ts";

/** A shape with its centre at `x, y`, turned by the angle whose cosine and sine these are. */
export interface Placed {
  readonly shape: Shape;
  readonly x: number;
  readonly y: number;
  readonly cos: number;
  readonly sin: number;
}

/** An upright rectangle. */
export interface Bounds {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

export interface Vector {
  x: number;
  y: number;
}

/** Writes the furthest point in the unit direction `dx, dy`, leaving out the shape's radius. */
export function furthest(placed: Placed, dx: number, dy: number, out: Vector): void {
  const { shape, cos, sin } = placed;
  const localX = cos * dx + sin * dy, localY = cos * dy - sin * dx;
  let x = 0, y = 0;
  if (shape.support) {
    const point = askSupport(shape.support, localX, localY);
    x = point[0] - shape.centre.x;
    y = point[1] - shape.centre.y;
  } else {
    const { points } = shape;
    let best = -Infinity;
    for (let i = 0; i < points.length; i++) {
      const point = points[i];
      const extent = point.x * localX + point.y * localY;
      if (extent <= best) continue;
      best = extent;
      x = point.x;
      y = point.y;
    }
  }
  out.x = placed.x + cos * x - sin * y;
  out.y = placed.y + sin * x + cos * y;
}

const tip: Vector = { x: 0, y: 0 };

/** Writes the tightest bounds of a shape, grown by `margin` on each side. */
export function bound(placed: Placed, margin: number, out: Bounds): void {
  const { shape, x, y, cos, sin } = placed;
  if (shape.kind === "polygon" || shape.kind === "convex") {
    furthest(placed, -1, 0, tip);
    out.minX = tip.x - margin;
    furthest(placed, 0, -1, tip);
    out.minY = tip.y - margin;
    furthest(placed, 1, 0, tip);
    out.maxX = tip.x + margin;
    furthest(placed, 0, 1, tip);
    out.maxY = tip.y + margin;
    return;
  }
  // The rest are symmetrical about both axes, and their first point is the top-left one.
  const corner = shape.points[0];
  const c = cos < 0 ? -cos : cos, s = sin < 0 ? -sin : sin;
  const halfWidth = shape.radius + margin - c * corner.x - s * corner.y;
  const halfHeight = shape.radius + margin - s * corner.x - c * corner.y;
  out.minX = x - halfWidth;
  out.minY = y - halfHeight;
  out.maxX = x + halfWidth;
  out.maxY = y + halfHeight;
}
