/** Reading and changing a map's tiles. */
import type { Box, TileMap } from "dino";

const EMPTY = ".";
/** A box that overlaps a tile by less than this share of it only touches it: sums are not exact. */
const TOLERANCE = 1e-9;

/** One tile of a map, and the square that it fills. */
export interface TileBox extends Box {
  /** Its character. */
  tile: string;
}

/** A copy to keep in your state, so that `setTile` can change it and a rewind can change it back. */
export function copyMap(map: TileMap): TileMap {
  return { ...map, rows: [...map.rows] };
}

/** The character of the tile at a point. Outside the map it is `"."`. */
export function tileAt({ rows, size }: TileMap, x: number, y: number): string {
  return rows[Math.floor(y / size)]?.[Math.floor(x / size)] ?? EMPTY;
}

/** Changes the tile at a point, in a map from `copyMap`. Outside the map it does nothing. */
export function setTile(map: TileMap, x: number, y: number, tile: string): void {
  if (Object.isFrozen(map)) {
    throw new Error("A map from defineMap never changes. Keep copyMap(map) in your state.");
  }
  if (tile !== EMPTY && !Object.hasOwn(map.tileset.tiles, tile)) {
    const known = [EMPTY, ...Object.keys(map.tileset.tiles)].join(" ");
    throw new Error(`The map has no tile "${tile}". Try one of: ${known}`);
  }
  const [column, row] = [cellOf(x, map), cellOf(y, map)];
  const line = map.rows[row];
  if (!line?.[column]) return;
  Object.assign(map.rows, { [row]: line.slice(0, column) + tile + line.slice(column + 1) });
}

/** Each tile with this character, row by row. Use it to find markers. */
export function findTiles(map: TileMap, tile: string): TileBox[] {
  if (tile?.length !== 1) throw new Error('Give findTiles one character, such as "P".');
  const found: TileBox[] = [];
  map.rows.forEach((line, row) => {
    for (let column = line.indexOf(tile); column >= 0; column = line.indexOf(tile, column + 1)) {
      found.push(boxOf(map, column, row));
    }
  });
  return found;
}

/** The tiles that a box overlaps, apart from empty ones. Touching an edge does not count. */
export function tilesUnder(box: Readonly<Box>, map: TileMap): TileBox[] {
  const [left, right] = cellsBetween(box.x, box.x + box.w, map, map.rows[0].length);
  const [top, bottom] = cellsBetween(box.y, box.y + box.h, map, map.rows.length);
  const found: TileBox[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      if (map.rows[row][column] !== EMPTY) found.push(boxOf(map, column, row));
    }
  }
  return found;
}

/** The first and the last of `count` columns, or rows, that a stretch overlaps. */
export function cellsBetween(start: number, end: number, map: TileMap, count: number): number[] {
  return [Math.max(0, cellOf(start, map)), Math.min(count, cellsBefore(end, map)) - 1];
}

/** The column, or row, that starts at or before a place. */
export function cellOf(place: number, { size }: TileMap): number {
  return Math.floor(place / size + TOLERANCE);
}

/** How many columns, or rows, start before a place. */
export function cellsBefore(place: number, { size }: TileMap): number {
  return Math.ceil(place / size - TOLERANCE);
}

function boxOf({ rows, size }: TileMap, column: number, row: number): TileBox {
  return { tile: rows[row][column], x: column * size, y: row * size, w: size, h: size };
}
