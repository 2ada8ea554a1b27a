/** Box against box, the commonest pair: four separating axes, with no loop over corners. */
import { clipSides, createSide, type Manifold, type Side } from "./manifold.ts";
import type { Placed } from "./placed.ts";

/** The most that may count as a graze, as a share of the thinner box's half thickness. */
const MAX_GRAZE = 0.25;

const sideA = createSide(), sideB = createSide();
/** Looking it up each time is slow in the sandbox. */
const abs = Math.abs;

export function collideBoxes(
  a: Placed,
  b: Placed,
  margin: number,
  graze: number,
  out: Manifold,
): number {
  // A box's third corner is its half width and half height.
  const { x: widthA, y: heightA } = a.shape.points[2];
  const { x: widthB, y: heightB } = b.shape.points[2];
  const dx = b.x - a.x, dy = b.y - a.y;
  const cos = abs(a.cos * b.cos + a.sin * b.sin),
    sin = abs(a.cos * b.sin - a.sin * b.cos);

  const acrossA = abs(dx * a.cos + dy * a.sin) - widthA - cos * widthB - sin * heightB;
  const downA = abs(dy * a.cos - dx * a.sin) - heightA - sin * widthB - cos * heightB;
  const acrossB = abs(dx * b.cos + dy * b.sin) - widthB - cos * widthA - sin * heightA;
  const downB = abs(dy * b.cos - dx * b.sin) - heightB - sin * widthA - cos * heightA;
  const separation = Math.max(acrossA, downA, acrossB, downB);
  if (!(separation <= margin)) return out.count = 0;

  const owner = separation === downA || separation === acrossA ? a : b;
  const isDown = separation === (owner === a ? downA : downB);
  const axisX = isDown ? -owner.sin : owner.cos, axisY = isDown ? owner.cos : owner.sin;
  const sign = axisX * dx + axisY * dy < 0 ? -1 : 1;
  const normalX = out.normalX = sign * axisX, normalY = out.normalY = sign * axisY;
  boxSide(a, widthA, heightA, normalX, normalY, sideA);
  boxSide(b, widthB, heightB, -normalX, -normalY, sideB);
  const ignored = Math.min(graze, MAX_GRAZE * a.shape.core, MAX_GRAZE * b.shape.core);
  return clipSides(sideA, sideB, margin, ignored, out);
}

/** Writes the side that faces most nearly along `dx, dy`, given half the box's size. */
function boxSide(box: Placed, width: number, height: number, dx: number, dy: number, out: Side) {
  const { cos, sin } = box;
  const across = cos * dx + sin * dy, down = cos * dy - sin * dx;
  const isAcross = abs(across) > abs(down);
  const sign = (isAcross ? across : down) < 0 ? -1 : 1;
  const normalX = sign * (isAcross ? cos : -sin), normalY = sign * (isAcross ? sin : cos);
  const depth = isAcross ? width : height, half = isAcross ? height : width;
  const x = box.x + normalX * depth, y = box.y + normalY * depth;
  out.x1 = x + normalY * half;
  out.y1 = y - normalX * half;
  out.x2 = x - normalY * half;
  out.y2 = y + normalX * half;
}
