/** Text in the game's own pixel font, as SVG. */
import { ADVANCE, CELL, glyphRows } from "../../core/frame/mod.ts";

export function viewBoxOf(text: string): string {
  return `0 0 ${[...text].length * ADVANCE + 1} ${CELL.h}`;
}

/** The text as the data of an SVG path. */
export function outlineOf(text: string): string {
  let outline = "";
  [...text].forEach((character, index) =>
    glyphRows(character.charCodeAt(0)).forEach((row, y) => {
      for (const { 0: run, index: x } of row.matchAll(/#+/g)) {
        outline += `M${index * ADVANCE + x} ${y}h${run.length}v1h-${run.length}z`;
      }
    })
  );
  return outline;
}
