/** Text in the game's own pixel font, as SVG. */
import { ADVANCE, CELL, glyphRows, inFont } from "../../core/frame/mod.ts";

/** Accents, by their combining characters: grave, acute, circumflex, tilde and diaeresis. */
const ACCENTS: Readonly<Record<string, readonly string[] | undefined>> = {
  "\u0300": ["..#", "...#"],
  "\u0301": ["....#", "...#"],
  "\u0302": ["...#", "..#.#"],
  "\u0303": ["..##.#", ".#..#"],
  "\u0308": ["", "..#.#"],
};
/** Marks that are another, upside down. */
const TURNED: Readonly<Record<string, string | undefined>> = { "¡": "!", "¿": "?" };
/** The row of a cell in which a small letter starts. A capital starts in row 1. */
const SMALL_TOP = 3;

/** Whether the font has each character of the text. */
export function canLetter(text: string): boolean {
  return [...text].every((character) => {
    const [base, ...accents] = character.normalize("NFD");
    return base in TURNED ||
      inFont(base.charCodeAt(0)) && (!accents.length || accents.join("") in ACCENTS);
  });
}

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
