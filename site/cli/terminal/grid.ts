/** A screenful of character cells, and the one way for text to get into them. */
import { eastAsianWidth } from "get-east-asian-width";
import { legibleOn, type Rgb } from "./colour.ts";

export interface GridSize {
  readonly columns: number;
  readonly rows: number;
}

/** Each list has an entry for each cell, row by row. */
export interface Grid extends GridSize {
  /** A wide character is followed by {@link COVERED}. */
  readonly characters: string[];
  readonly foregrounds: Int32Array;
  readonly backgrounds: Int32Array;
}

/** The cell under the right half of a wide character. */
export const COVERED = "";
/** Marks and joiners take no cell, and terminals disagree on what they do to their neighbours. */
const WIDTHLESS = /[\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u1160-\u11ff]/gu;
/** All that is not known to print: controls above all, by which text could drive the terminal. */
const UNPRINTABLE = /[^\p{L}\p{N}\p{P}\p{S}\p{Zs}]/gu;
const NOT_ASCII = /[^ -~]/gu;

export function createGrid({ columns, rows }: GridSize): Grid {
  const cells = columns * rows;
  return {
    columns,
    rows,
    characters: new Array<string>(cells).fill(" "),
    foregrounds: new Int32Array(cells),
    backgrounds: new Int32Array(cells),
  };
}

/** Anyone's text, made harmless, as one entry for each cell that it takes. */
export function toCells(text: string, unicode: boolean): string[] {
  const harmless = text.normalize(unicode ? "NFC" : "NFKD").replace(WIDTHLESS, "")
    .replace(/[\t\n\r]/g, " ").replace(unicode ? UNPRINTABLE : NOT_ASCII, "?");
  return [...harmless].flatMap((character) =>
    eastAsianWidth(character.codePointAt(0) ?? 0) === 2 ? [character, COVERED] : [character]
  );
}

/** Writes the result of `toCells`, cut to the grid. With no `background`, each cell keeps its own. */
export function write(
  grid: Grid,
  letters: readonly string[],
  { column, row }: { column: number; row: number },
  colour: Rgb,
  background?: Rgb,
): void {
  const { columns, rows, characters, foregrounds, backgrounds } = grid;
  const first = Math.max(0, column);
  const end = Math.min(columns, column + letters.length);
  if (!(row >= 0 && row < rows && first < end)) return;
  const start = row * columns;
  // Half of a wide character, ours or one that was here, cannot be shown.
  if (characters[start + first] === COVERED) characters[start + first - 1] = " ";
  if (characters[start + end] === COVERED) characters[start + end] = " ";
  for (let x = first; x < end; x++) {
    const letter = letters[x - column];
    const halved = (x === first && letter === COVERED) ||
      (x === end - 1 && letters[end - column] === COVERED);
    const cell = start + x;
    characters[cell] = halved ? " " : letter;
    backgrounds[cell] = background ?? backgrounds[cell];
    foregrounds[cell] = legibleOn(backgrounds[cell], colour);
  }
}
