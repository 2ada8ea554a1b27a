/** A badge on a picture, for a mod whose work cannot be seen in a still. */
import { CELL, glyphRows, PALETTE, type Raster } from "../../core/frame/mod.ts";

const ICONS = {
  time: `
    ###########
    .#.......#.
    .#.#####.#.
    ..#.###.#..
    ...#.#.#...
    ....#.#....
    ...#...#...
    ..#..#..#..
    .#..###..#.
    .#.#####.#.
    ###########`,
  skins: `
    ..###.###..
    .####.####.
    ###########
    ###########
    ##.#####.##
    ...#####...
    ...#####...
    ...#####...
    ...#####...
    ...#####...`,
  sound: `
    ....#######
    ....#######
    ....#.....#
    ....#.....#
    ....#.....#
    ....#.....#
    ....#.....#
    .####..####
    #####.#####
    #####.#####
    .###...###.`,
};

/** Its centre and radius, as shares of the picture's height: right of centre, and inside a card. */
const PLACE = { right: 0.43, top: 0.32, radius: 0.25 };
/** The badge's radius, in its art's pixels. */
const RADIUS_DOTS = 10;

export function iconRows(name: keyof typeof ICONS): string[] {
  return ICONS[name].trim().split(/\s+/);
}

/** Up to two letters: those that begin the words of a name such as `low-gravity`. */
export function initialsRows(name: string): string[] {
  const glyphs = name.toUpperCase().split("-").filter(Boolean).slice(0, 2)
    .map((word) => glyphRows(word.charCodeAt(0)));
  return Array.from({ length: CELL.h }, (_, y) => glyphs.map((rows) => rows[y]).join(""));
}

export function drawBadge(raster: Raster, rows: readonly string[]): void {
  const [x, y] = [raster.w / 2 + PLACE.right * raster.h, PLACE.top * raster.h];
  const dot = Math.round(PLACE.radius * raster.h / RADIUS_DOTS);
  const [w, h] = [rows[0].length * dot, rows.length * dot];
  raster.opacity(1);
  raster.circle(x, y, RADIUS_DOTS * dot, PALETTE.ink);
  raster.circle(x, y, (RADIUS_DOTS - 1) * dot, PALETTE.accent);
  raster.bitmap({ rows, colours: { "#": PALETTE.ink } }, x - w / 2, y - h / 2, w, h, false, 0);
}
