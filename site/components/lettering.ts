/** Text in the game's own pixel font, as SVG. */
import { ACCENTS, ADVANCE, CELL, glyphRows, SMALL_TOP, TURNED } from "../../core/frame/mod.ts";

/** An accent on a capital lies above this box. */
export function viewBoxOf(text: string): string {
  return `0 0 ${[...text].length * ADVANCE + 1} ${CELL.h}`;
}

/** The text as the data of an SVG path. */
export function outlineOf(text: string): string {
  return [...text].map((character, index) => outlineOfLetter(character, index * ADVANCE)).join("");
}

function outlineOfLetter(character: string, left: number): string {
  const [base, mark] = character.normalize("NFD");
  const rows = glyphRows((TURNED[base] ?? base).charCodeAt(0));
  if (base in TURNED) {
    return outlineOfRows(rows.map((row) => [...row].reverse().join("")).reverse(), left, -1);
  }
  const accent = ACCENTS[mark];
  if (!accent) return outlineOfRows(rows, left);
  const top = base === base.toUpperCase() ? 1 : SMALL_TOP;
  // The accent takes the place of the dot on an i.
  const from = base === "i" ? SMALL_TOP : 0;
  return outlineOfRows(rows.slice(from), left, from) +
    outlineOfRows(accent, left, top - accent.length - 1);
}

/** The `#` pixels of a picture, as the data of an SVG path that starts at this place. */
export function outlineOfRows(rows: readonly string[], left = 0, top = 0): string {
  return rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ 0: { length }, index: x }) =>
      `M${left + x} ${top + y}h${length}v1h-${length}z`
    )
  ).join("");
}
