/** Rows as a canvas, with one pixel for each cell. */
import { type Look, type Palette, type Picture, type Rgba, rgbaOf } from "./looks.ts";
import { type Rows, sizeOf } from "./rows.ts";

/** Stands for a tile that has no look, where it is too small for its letter. */
const PLAIN: Rgba = [101, 79, 98, 255];

/** Gives a function that brings one canvas up to date, by drawing only the rows that changed. */
export function createBitmap(
  looks: ReadonlyMap<string, Look>,
  canvas = document.createElement("canvas"),
): (rows: Rows) => HTMLCanvasElement {
  const colours = new Map([...looks].map(([letter, look]) => [letter, colourOf(look)]));
  let drawn: Rows = [];
  return (rows) => {
    const { w, h } = sizeOf(rows);
    if (canvas.width !== w || canvas.height !== h) {
      Object.assign(canvas, { width: w, height: h });
      drawn = [];
    }
    rows.forEach((row, y) => {
      if (row === drawn[y]) return;
      const line = new ImageData(w, 1);
      for (let x = 0; x < w; x++) {
        const colour = colours.get(row[x]);
        if (colour) line.data.set(colour, x * 4);
      }
      canvas.getContext("2d")?.putImageData(line, 0, y);
    });
    drawn = rows;
    return canvas;
  };
}

export const looksOf = (palette: Palette): Map<string, Look> => new Map(Object.entries(palette));

export function bitmapOf(
  { palette, rows }: Picture,
  canvas?: HTMLCanvasElement,
): HTMLCanvasElement {
  return createBitmap(looksOf(palette), canvas)(rows);
}

/** A picture counts as the colour that it has most of. */
function colourOf(look: Look): Rgba {
  if (typeof look === "string") return rgbaOf(look);
  if (!look) return PLAIN;
  const pixels = look.rows.join("");
  const [commonest] = Object.keys(look.palette)
    .map((letter) => ({ letter, count: pixels.split(letter).length }))
    .sort((a, b) => b.count - a.count);
  return commonest ? rgbaOf(look.palette[commonest.letter]) : PLAIN;
}
