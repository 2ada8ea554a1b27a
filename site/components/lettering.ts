/** Text in the game's own pixel font, as SVG. */
import { ADVANCE, CELL, glyphRows } from "../../core/frame/mod.ts";

export function viewBoxOf(text: string): string {
  return `0 0 ${[...text].length * ADVANCE + 1} ${CELL.h}`;
}

/** The text as the data of an SVG path. */
export function outlineOf(text: string): string {
  return [...text]
    .map((character, index) => outlineOfRows(glyphRows(character.charCodeAt(0)), index * ADVANCE))
    .join("");
}

/** The `#` pixels of a picture, as the data of an SVG path that starts this far from the left. */
export function outlineOfRows(rows: readonly string[], left = 0): string {
  return rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ 0: { length }, index: x }) =>
      `M${left + x} ${y}h${length}v1h-${length}z`
    )
  ).join("");
}
