/** Paints polygons, and the outlines of rectangles and circles. */
import type { Box } from "../kernel/boxes.ts";
import { clamp, cos, sin } from "../kernel/math.ts";
import * as F from "./frame.ts";
import type { Extension } from "./presenter.ts";
import type { Point, Renderer } from "./renderer.ts";

/** A ring is a polygon. This many corners times the root of its radius stray by under half a pixel. */
const RING_CORNERS = { min: 12, factor: 4, max: 128 };

export function createShapePainter(renderer: Renderer): Extension {
  let corners: Point[] = [];

  /** Inside the box, in four strips that do not overlap, so that it can be see-through. */
  function outlineRect({ x, y, w, h }: Box, width: number, colour: string): void {
    const [left, top] = [Math.round(Math.min(x, x + w)), Math.round(Math.min(y, y + h))];
    const across = Math.round(Math.max(x, x + w)) - left;
    const down = Math.round(Math.max(y, y + h)) - top;
    const edge = Math.round(width);
    if (2 * edge >= Math.min(across, down)) return renderer.rect(left, top, across, down, colour);
    renderer.rect(left, top, across, edge, colour);
    renderer.rect(left, top + down - edge, across, edge, colour);
    renderer.rect(left, top + edge, edge, down - 2 * edge, colour);
    renderer.rect(left + across - edge, top + edge, edge, down - 2 * edge, colour);
  }

  function outlineCircle({ x, y, w, h }: Box, width: number, colour: string): void {
    const [centreX, centreY, outer] = [x + w / 2, y + h / 2, Math.abs(w / 2)];
    if (!(width < outer)) return renderer.circle(centreX, centreY, outer, colour);
    const { min, factor, max } = RING_CORNERS;
    const length = clamp(Math.ceil(factor * Math.sqrt(outer)), min, max);
    const radius = outer - width / 2;
    const ring = Array.from({ length }, (_, n) => {
      const angle = 2 * Math.PI * n / length;
      return { x: centreX + radius * cos(angle), y: centreY + radius * sin(angle) };
    });
    renderer.polygon(ring, width, colour);
  }

  return ({ commands, strings }, at, box, resources) => {
    const shape = commands[at + F.SHAPE];
    const width = box.extra > 0 ? Math.max(1, box.extra * box.zoom) : 0;
    if (shape !== F.SIDE && !(width && (shape === F.RECT || shape === F.CIRCLE))) return false;
    const colour = resources.colour(strings[commands[at + F.PAINT]]);
    if (shape === F.RECT) outlineRect(box, width, colour);
    else if (shape === F.CIRCLE) outlineCircle(box, width, colour);
    else {
      const index = commands[at + F.DETAIL];
      if (index === 0) corners = [];
      // A polygon with a corner that is missing, or is not a number, is left out.
      if (index !== corners.length || !Number.isFinite(box.x + box.y)) return true;
      corners.push({ x: box.x, y: box.y });
      if (commands[at + F.FLAG] !== 1) return true;
      renderer.polygon(corners, width, colour);
      corners = [];
    }
    return true;
  };
}
