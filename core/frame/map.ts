/** Tile maps are rows of text, like sprites. The pen sends the host only the part that is in view. */
import type { Box } from "../kernel/boxes.ts";
import { quote } from "../kernel/fault.ts";
import { CLEAR, type Sprite } from "./sprite.ts";

/** The most tiles along either side of a map. */
export const MAX_MAP_SIDE = 2048;
/** The most kinds of tile in one map. */
export const MAX_TILE_KINDS = 200;
/** More tiles than this on screen, in all of a frame's maps together, is a fault. */
export const MAX_TILES_IN_VIEW = 100_000;
/** A view's edges are at multiples of this many tiles, so it seldom changes as the camera moves. */
const VIEW_STEP_TILES = 8;
/** Tiles past each edge of the camera, which glides between ticks. */
const MARGIN_TILES = 2;

/** One kind of tile. */
export interface Tile {
  /** A sprite, which is stretched to fill the tile, or a colour. Default: nothing is drawn. */
  readonly look?: Sprite | string;
  /** It stops a box from each side. */
  readonly solid?: boolean;
  /** It stops only a box that falls onto it. */
  readonly oneWay?: boolean;
  /** It marks a place, such as where an enemy starts. Its look shows only in the map editor. */
  readonly marker?: boolean;
}

/** What {@link defineMap} takes. */
export interface MapSource {
  /** Field units along the side of one tile. */
  readonly size: number;
  /** What each character of the rows stands for. `.` is empty, and needs no entry. */
  readonly tiles: Readonly<Record<string, Tile>>;
  /** One row of tiles to a line, or a list of rows. */
  readonly rows: string | readonly string[];
}

/** The part of a map that never changes, and so crosses to the host only once. */
export type Tileset = Pick<MapSource, "size" | "tiles">;

/** A checked map, ready for `pen.map` and for `"dino/tiles"`. Its top-left corner is at 0, 0. */
export interface TileMap {
  /** Field units along the side of one tile. */
  readonly size: number;
  /** Width in field units. */
  readonly w: number;
  /** Height in field units. */
  readonly h: number;
  /** From top to bottom, with one character for each tile. */
  readonly rows: readonly string[];
  /** Its `size` and `tiles`, as they were defined. */
  readonly tileset: Tileset;
}

/** The tiles that one command draws. */
export interface MapView {
  /** Where its first tile is in the map. */
  readonly column: number;
  readonly row: number;
  /** Rows, joined by line feeds. */
  readonly tiles: string;
}

/**
 * Makes a tile map from text. Call it once for each level, and draw it with `pen.map`.
 *
 * ```ts
 * const cave = defineMap({
 *   size: 16,
 *   tiles: { "#": { look: "ink", solid: true }, P: { marker: true } },
 *   rows: `
 *     #....#
 *     #.P..#
 *     ######`,
 * });
 * ```
 */
export function defineMap({ size, tiles, rows: text }: MapSource): TileMap {
  const tileset = defineTileset({ size, tiles });
  const lines = typeof text === "string" ? text.split("\n") : text;
  if (!Array.isArray(lines) || lines.some((line) => typeof line !== "string")) {
    refuse("its rows must be text, or a list of texts");
  }
  const rows = lines.map((line) => line.trim()).filter(Boolean);
  const width = rows[0]?.length;
  if (!width || Math.max(width, rows.length) > MAX_MAP_SIDE) {
    refuse(`it needs 1 to ${MAX_MAP_SIDE} tiles a side`);
  }

  // A pattern, since a loop over each tile would be slow in the sandbox.
  const unknown = new RegExp(`[^${[CLEAR, ...Object.keys(tiles)].map(escaped).join("")}]`, "u");
  rows.forEach((row, index) => {
    const stray = unknown.exec(row);
    if (stray) {
      const place = `row ${index + 1}, column ${stray.index + 1}`;
      refuse(`${quote(stray[0])} in ${place} is not one of its tiles. An empty tile is "${CLEAR}"`);
    }
    if (row.length !== width) refuse(`row ${index + 1} has ${row.length} tiles, not ${width}`);
  });
  const [w, h] = [width * size, rows.length * size];
  return Object.freeze({ size, w, h, rows: Object.freeze(rows), tileset });
}

export function defineTileset({ size, tiles }: Tileset): Tileset {
  if (!(Number.isFinite(size) && size > 0)) {
    refuse(`its size is ${quote(size)}, and must be a number above 0`);
  }
  if (typeof tiles !== "object" || !tiles) {
    refuse('it needs tiles, such as { "#": { solid: true } }');
  }
  const kinds = Object.entries(tiles);
  if (kinds.length > MAX_TILE_KINDS) refuse(`it has over ${MAX_TILE_KINDS} kinds of tile`);
  for (const [character, tile] of kinds) {
    const subject = `the tile ${quote(character)}`;
    if (character.length !== 1 || !character.trim()) {
      refuse(`${subject} must be one letter or sign`);
    }
    if (typeof tile !== "object" || !tile || "pixels" in tile) {
      refuse(`${subject} must be written as { look: …, solid: true }`);
    }
    if (tile.look !== undefined && typeof tile.look !== "string" && !tile.look?.pixels) {
      refuse(`the look of ${subject} must be a sprite or a colour`);
    }
  }
  const frozen = kinds.map(([character, tile]) => [character, Object.freeze({ ...tile })]);
  return Object.freeze({ size, tiles: Object.freeze(Object.fromEntries(frozen)) });
}

/** The last view of each map's rows, and the column and row before which it ends. */
const lastViews = new WeakMap<TileMap["rows"], { view: MapView; right: number; bottom: number }>();

/** What a camera sees of a map whose corner is at `x, y`. It is one object until that changes. */
export function viewOf({ size, rows }: TileMap, x: number, y: number, camera: Box): MapView {
  const column = stepBefore((camera.x - x) / size);
  const row = stepBefore((camera.y - y) / size);
  const right = stepAfter((camera.x - x + camera.w) / size);
  const bottom = stepAfter((camera.y - y + camera.h) / size);
  const last = lastViews.get(rows);
  if (
    last?.right === right && last.bottom === bottom &&
    last.view.column === column && last.view.row === row
  ) return last.view;

  const tiles = rows.slice(row, bottom).map((line) => line.slice(column, right)).join("\n");
  const view = { column, row, tiles };
  // Rows that did not come from `defineMap` may be changed in place.
  if (Object.isFrozen(rows)) lastViews.set(rows, { view, right, bottom });
  return view;
}

function stepBefore(tile: number): number {
  return Math.max(0, Math.floor((tile - MARGIN_TILES) / VIEW_STEP_TILES) * VIEW_STEP_TILES);
}

function stepAfter(tile: number): number {
  return Math.max(0, Math.ceil((tile + MARGIN_TILES) / VIEW_STEP_TILES) * VIEW_STEP_TILES);
}

function escaped(character: string): string {
  return `\\u{${character.charCodeAt(0).toString(16)}}`;
}

function refuse(problem: string): never {
  throw new Error(`Cannot make the map: ${problem}.`);
}
