/** Cuts letters out of the pixel font's sheet. */
import { GLYPHS } from "./glyphs.ts";

/** Font pixels from the start of one letter to the start of the next. */
export const ADVANCE = 6;
/** Font pixels in the height of a capital. */
export const CAP_HEIGHT = 7;
/** A letter's cell, which has a pixel to spare on each side for an outline. */
export const CELL = { w: 7, h: 10 };

const SHEET = GLYPHS.trim().split(/\s+/);
const PER_BAND = 16;
const ROWS = 8;
const FIRST_CODE = 32;
const MISSING = 95;

export function inFont(code: number): boolean {
  return code >= FIRST_CODE && code < FIRST_CODE + MISSING;
}

/** A character's cell, with `#` for the letter and `o` for its outline. */
export function glyphRows(code: number): string[] {
  const index = inFont(code) ? code - FIRST_CODE : MISSING;
  const first = Math.floor(index / PER_BAND) * PER_BAND * ROWS + index % PER_BAND;
  const inked = (x: number, y: number) =>
    y > 0 && y <= ROWS && SHEET[first + (y - 1) * PER_BAND][x - 1] === "#";
  const near = [-1, 0, 1];
  const pixel = (x: number, y: number) => {
    if (inked(x, y)) return "#";
    return near.some((dy) => near.some((dx) => inked(x + dx, y + dy))) ? "o" : ".";
  };
  return Array.from(
    { length: CELL.h },
    (_, y) => Array.from({ length: CELL.w }, (_, x) => pixel(x, y)).join(""),
  );
}
