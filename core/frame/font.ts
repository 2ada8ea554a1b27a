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
/** The code of the box that stands for any character that the font lacks. */
export const BOX_CODE = 127;

export function inFont(code: number): boolean {
  return code >= FIRST_CODE && code < FIRST_CODE + MISSING;
}

/** A character's cell, with `#` for the letter and `o` for its outline. */
export function glyphRows(code: number): string[] {
  const index = inFont(code) ? code - FIRST_CODE : MISSING;
  const first = Math.floor(index / PER_BAND) * PER_BAND * ROWS + index % PER_BAND;
  const inked = (x: number, y: number) =>
    y > 0 && y <= ROWS && SHEET[first + (y - 1) * PER_BAND].charAt(x - 1) === "#";
  function pixel(x: number, y: number): string {
    if (inked(x, y)) return "#";
    for (let dy = -1; dy <= 1; dy++) {
      if (inked(x - 1, y + dy) || inked(x, y + dy) || inked(x + 1, y + dy)) return "o";
    }
    return ".";
  }
  return Array.from({ length: CELL.h }, (_, y) => {
    let row = "";
    for (let x = 0; x < CELL.w; x++) row += pixel(x, y);
    return row;
  });
}
