/** Turns a picture into a frame: fewer pixels, and few colours. */
import { CLEAR } from "../../../../../../core/frame/mod.ts";
import {
  freeLetters,
  hexOf,
  type Palette,
  type Rgba,
  rgbaOf,
  type Rows,
  type Size,
} from "../grid/mod.ts";

export type Pixels = Pick<ImageData, "width" | "height" | "data">;

export const MAX_NEW_COLOURS = 12;
/** A colour this near to one of the palette's is drawn with that one. In steps of 255. */
const NEAR = 20;

/** It keeps its shape, is never enlarged, and stands in the middle of the frame's bottom edge. */
export function quantise(
  picture: Pixels,
  size: Size,
  palette: Palette,
): { rows: Rows; added: Palette } {
  const cells = scaleDown(picture, size);
  const inks = new Map(
    Object.entries(palette).filter(([letter]) => /^[^\s.]$/.test(letter))
      .map(([letter, colour]) => [letter, rgbaOf(colour)] as const)
      .filter(([, [, , , alpha]]) => alpha === 255),
  );
  const letters = freeLetters(Object.keys(palette)).slice(0, MAX_NEW_COLOURS);
  const extras = chooseColours(
    cells.flat().filter((cell) => !!cell),
    [...inks.values()],
    letters.length,
  );
  extras.forEach((colour, index) => inks.set(letters[index], colour));

  const choices = [...inks];
  function nearest(colour: Rgba | undefined): string {
    if (!colour || choices.length === 0) return CLEAR;
    return choices.reduce((a, b) => gap(b[1], colour) < gap(a[1], colour) ? b : a)[0];
  }
  const indent = CLEAR.repeat((size.w - cells[0].length) >> 1);
  return {
    rows: [...Array(size.h - cells.length).fill([]), ...cells]
      .map((row) => (indent + row.map(nearest).join("")).padEnd(size.w, CLEAR)),
    added: Object.fromEntries(extras.map((colour, index) => [letters[index], hexOf(colour)])),
  };
}

/** The square of the distance. */
const gap = (a: Rgba, b: Rgba) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;

/** Each cell is the average of the pixels under it, or nothing where they are mostly clear. */
function scaleDown({ width, height, data }: Pixels, size: Size): (Rgba | undefined)[][] {
  const scale = Math.min(1, size.w / width, size.h / height);
  const [w, h] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  const edge = (cell: number, cells: number, side: number) => Math.floor(cell * side / cells);

  function average(column: number, row: number): Rgba | undefined {
    const sums = [0, 0, 0];
    let [weight, count] = [0, 0];
    for (let y = edge(row, h, height); y < edge(row + 1, h, height); y++) {
      for (let x = edge(column, w, width); x < edge(column + 1, w, width); x++, count++) {
        const at = (y * width + x) * 4;
        weight += data[at + 3];
        for (let part = 0; part < 3; part++) sums[part] += data[at + part] * data[at + 3];
      }
    }
    if (weight < count * 255 / 2) return;
    const [red, green, blue] = sums.map((sum) => Math.round(sum / weight));
    return [red, green, blue, 255];
  }
  return Array.from({ length: h }, (_, y) => Array.from({ length: w }, (_, x) => average(x, y)));
}

/** Again and again, takes the colour that the palette so far serves worst, by how much is seen of it. */
function chooseColours(cells: readonly Rgba[], known: readonly Rgba[], most: number): Rgba[] {
  const groups = new Map<string, { colour: Rgba; count: number; gap: number }>();
  for (const colour of cells) {
    // A photo has few pixels of exactly one colour, so close ones count together.
    const key = colour.map((part) => part >> 4).join();
    const group = groups.get(key) ??
      { colour, count: 0, gap: Math.min(3 * 255 ** 2, ...known.map((each) => gap(each, colour))) };
    group.count++;
    groups.set(key, group);
  }
  const chosen: Rgba[] = [];
  while (chosen.length < most) {
    const [worst] = [...groups.values()].filter((group) => group.gap > NEAR ** 2)
      .sort((a, b) => b.gap * b.count - a.gap * a.count);
    if (!worst) break;
    chosen.push(worst.colour);
    for (const group of groups.values()) {
      group.gap = Math.min(group.gap, gap(group.colour, worst.colour));
    }
  }
  return chosen;
}
