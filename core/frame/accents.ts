/** What the pixel font adds to its sheet, for the letters of Spanish and its neighbours. */
import { inFont } from "./font.ts";

/** Accents, by their combining characters: grave, acute, circumflex, tilde and diaeresis. */
export const ACCENTS: Readonly<Record<string, readonly string[] | undefined>> = {
  "\u0300": ["..#", "...#"],
  "\u0301": ["....#", "...#"],
  "\u0302": ["...#", "..#.#"],
  "\u0303": ["..##.#", ".#..#"],
  "\u0308": ["", "..#.#"],
};
/** Marks that are another, upside down. */
export const TURNED: Readonly<Record<string, string | undefined>> = { "¡": "!", "¿": "?" };
/** The row of a cell in which a small letter starts. A capital starts in row 1. */
export const SMALL_TOP = 3;

/** Whether the font has each character of the text. */
export function canLetter(text: string): boolean {
  return [...text].every((character) => {
    const [base, ...accents] = character.normalize("NFD");
    return base in TURNED ||
      inFont(base.charCodeAt(0)) && (!accents.length || accents.join("") in ACCENTS);
  });
}
