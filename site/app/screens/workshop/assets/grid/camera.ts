/** Which part of a grid is in view. */
import { clamp } from "../../../../../../core/mod.ts";
import type { Point, Size } from "./rows.ts";

/** `x` and `y` are where the grid's corner is in the view, and `scale` is a cell's side, in CSS pixels. */
export interface Camera extends Point {
  readonly scale: number;
}

const MARGIN_PX = 8;
const MAX_CELL_PX = 72;

function scaleToFit(grid: Size, view: Size): number {
  const room = (side: number) => Math.max(1, side - 2 * MARGIN_PX);
  return Math.min(room(view.w) / grid.w, room(view.h) / grid.h, MAX_CELL_PX);
}

/** A side that fits is centred, and one that does not cannot be dragged out of view. */
export function confine({ x, y, scale: wanted }: Camera, grid: Size, view: Size): Camera {
  const scale = clamp(wanted, scaleToFit(grid, view), MAX_CELL_PX);
  function along(offset: number, cells: number, side: number): number {
    const spare = side - cells * scale;
    return spare >= 2 * MARGIN_PX ? spare / 2 : clamp(offset, spare - MARGIN_PX, MARGIN_PX);
  }
  return { scale, x: along(x, grid.w, view.w), y: along(y, grid.h, view.h) };
}

/** Zooms by `factor`, and takes what was under `from` to `to`. */
export function moved(
  camera: Camera,
  { from, to, factor }: { from: Point; to: Point; factor: number },
  grid: Size,
  view: Size,
): Camera {
  const { scale } = confine({ ...camera, scale: camera.scale * factor }, grid, view);
  const x = to.x - (from.x - camera.x) * scale / camera.scale;
  const y = to.y - (from.y - camera.y) * scale / camera.scale;
  return confine({ x, y, scale }, grid, view);
}

/** Moves as little as it can to bring a cell into view. */
export function showing({ x, y, scale }: Camera, cell: Point, view: Size): Camera {
  const along = (offset: number, index: number, side: number) =>
    clamp(offset, MARGIN_PX - index * scale, side - MARGIN_PX - (index + 1) * scale);
  return { scale, x: along(x, cell.x, view.w), y: along(y, cell.y, view.h) };
}

export function cellUnder({ x, y, scale }: Camera, point: Point): Point {
  return { x: Math.floor((point.x - x) / scale), y: Math.floor((point.y - y) / scale) };
}
