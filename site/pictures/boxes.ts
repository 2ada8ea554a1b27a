/** Arithmetic on boxes. */
import type { Box } from "../../core/mod.ts";

export function intersection(a: Box, b: Box): Box | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [w, h] = [Math.min(a.x + a.w, b.x + b.w) - x, Math.min(a.y + a.h, b.y + b.h) - y];
  return w > 0 && h > 0 ? { x, y, w, h } : undefined;
}

export function union(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, w: Math.max(a.x + a.w, b.x + b.w) - x, h: Math.max(a.y + a.h, b.y + b.h) - y };
}

export function shareInside(box: Box, bounds: Box): number {
  const inside = intersection(box, bounds);
  return inside ? inside.w * inside.h / (box.w * box.h) : 0;
}

export function inset({ x, y, w, h }: Box, by: number): Box {
  return { x: x + by, y: y + by, w: w - 2 * by, h: h - 2 * by };
}

/** Between their centres. */
export function distance(a: Box, b: Box): number {
  return Math.hypot(a.x - b.x + (a.w - b.w) / 2, a.y - b.y + (a.h - b.h) / 2);
}
