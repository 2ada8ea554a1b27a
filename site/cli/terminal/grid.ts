/** A screenful of character cells, and the one way for text to get into them. */
import { eastAsianWidth } from "get-east-asian-width";
import { clustersOf } from "../../../core/frame/mod.ts";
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
/** What shows nothing, and may change the order of what follows. Emoji need the rest of its kind. */
const INVISIBLE = /(?![\u200d\ufe0f\u{e0020}-\u{e007f}])[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
const WIDTHLESS = /[\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u1160-\u11ff]/gu;
/** A terminal gives a letter a cell, and puts the marks after it in the same one. */
const LETTER_WITH_MARKS = /[^\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff][\p{Mn}\p{Me}]{0,3}/gu;
/** The longest emoji has ten parts. */
const EMOJI = /^(?=.*[\p{Emoji_Presentation}\ufe0f])\p{Emoji}[\p{Emoji}\p{Emoji_Component}]{0,9}$/u;
/** All that is not known to print: controls above all, by which text could drive the terminal. */
const UNPRINTABLE = /[^\p{L}\p{M}\p{N}\p{P}\p{S}\p{Zs}]/gu;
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
  const oneLine = text.replace(/[\t\n\r]/g, " ");
  if (!unicode) {
    return [...oneLine.normalize("NFKD").replace(WIDTHLESS, "").replace(NOT_ASCII, "?")];
  }
  return clustersOf(oneLine.normalize("NFC").replace(INVISIBLE, "")).flatMap((cluster) => {
    if (EMOJI.test(cluster)) return [cluster, COVERED];
    return (cluster.match(LETTER_WITH_MARKS) ?? []).flatMap((letter) => {
      const harmless = letter.replace(UNPRINTABLE, "?");
      return eastAsianWidth(harmless.codePointAt(0) ?? 0) === 2 ? [harmless, COVERED] : [harmless];
    });
  });
}

/** A part of the result of `toCells`, with a space for half of a wide character. */
export function cutCells(letters: readonly string[], start: number, count: number): string[] {
  const part = letters.slice(start, start + count);
  if (part[0] === COVERED) part[0] = " ";
  if (letters[start + count] === COVERED) part[count - 1] = " ";
  return part;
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
  for (const [index, letter] of cutCells(letters, first - column, end - first).entries()) {
    const cell = start + first + index;
    characters[cell] = letter;
    backgrounds[cell] = background ?? backgrounds[cell];
    foregrounds[cell] = legibleOn(backgrounds[cell], colour);
  }
}
