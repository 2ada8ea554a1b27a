/** Moving a box through a map, so that no speed carries it through a wall. */
import type { Box, TileMap } from "dino";
import { cellOf, cellsBefore, cellsBetween, tileAt } from "./tiles.ts";

/** A slanting move is a staircase, with a step for each tile of the way up to this many. */
const MAX_STEPS = 256;

/** Which sides of a box a move ran into tiles. */
export interface Sides {
  /** It met a wall on its left. */
  left: boolean;
  /** It met a wall on its right. */
  right: boolean;
  /** It met a ceiling. */
  top: boolean;
  /** It landed, or is standing. */
  bottom: boolean;
}

/**
 * Moves a box by `dx, dy`, sliding along the solid tiles that it meets, and landing on one-way
 * tiles from above. Beyond the map's edges there is nothing to stop it.
 */
export function moveBox(box: Box, dx: number, dy: number, map: TileMap): Sides {
  if (!Number.isFinite(box.x + box.y + box.w + box.h + dx + dy)) {
    const { x, y, w, h } = box;
    throw new Error(`Cannot move a box with x ${x}, y ${y}, w ${w} and h ${h} by ${dx}, ${dy}.`);
  }
  const slant = Math.min(Math.abs(dx), Math.abs(dy));
  const steps = Math.min(MAX_STEPS, Math.floor(slant / map.size) + 1);
  let [hitWall, hitFloorOrCeiling] = [false, false];
  for (let step = 0; step < steps; step++) {
    hitWall ||= slide(box, "x", dx / steps, map);
    hitFloorOrCeiling ||= slide(box, "y", dy / steps, map);
  }
  return {
    left: hitWall && dx < 0,
    right: hitWall && dx > 0,
    top: hitFloorOrCeiling && dy < 0,
    bottom: hitFloorOrCeiling && dy > 0,
  };
}

/** Whether a box that is walking by `dx` has no floor under its front edge, and should turn back. */
export function isAtEdge(box: Readonly<Box>, dx: number, map: TileMap): boolean {
  const front = dx > 0 ? box.x + box.w : box.x;
  const floor = map.tileset.tiles[tileAt(map, front, box.y + box.h + map.size / 2)];
  return !floor?.solid && !floor?.oneWay;
}

/** Moves along one axis, and says whether a tile cut the move short. */
function slide(box: Box, axis: "x" | "y", distance: number, map: TileMap): boolean {
  const { rows, size, tileset: { tiles } } = map;
  const isAcross = axis === "x";
  const length = isAcross ? box.w : box.h;
  const count = isAcross ? rows[0].length : rows.length;
  const [first, last] = isAcross
    ? cellsBetween(box.y, box.y + box.h, map, rows.length)
    : cellsBetween(box.x, box.x + box.w, map, rows[0].length);

  function blocks(cell: number): boolean {
    for (let beside = first; beside <= last; beside++) {
      const tile = tiles[isAcross ? rows[beside][cell] : rows[cell][beside]];
      if (tile?.solid || (tile?.oneWay && !isAcross && distance > 0)) return true;
    }
    return false;
  }

  // Only cells that the leading edge enters count, so a box that starts in a wall can leave it.
  const start = box[axis];
  if (distance > 0) {
    const end = Math.min(count, cellsBefore(start + length + distance, map));
    for (let cell = Math.max(0, cellsBefore(start + length, map)); cell < end; cell++) {
      if (!blocks(cell)) continue;
      box[axis] = cell * size - length;
      return true;
    }
  } else {
    const end = Math.max(0, cellOf(start + distance, map));
    for (let cell = Math.min(count, cellOf(start, map)) - 1; cell >= end; cell--) {
      if (!blocks(cell)) continue;
      box[axis] = (cell + 1) * size;
      return true;
    }
  }
  box[axis] = start + distance;
  return false;
}
