/** Turns a raster into cells. A cell is twice as tall as it is wide, so it shows two square dots. */
import type { Raster } from "../../../core/frame/mod.ts";
import type { Capabilities } from "./capabilities.ts";
import { distance, type Rgb, rgb, WHITE } from "./colour.ts";
import type { Grid } from "./grid.ts";

/** For neither dot, the upper, the lower, and both. */
const BLOCKS = " ▀▄█";
const ASCII_BLOCKS = ' "o#';
/** Without colour, a dot is lit if it is this far from the picture's commonest colour. */
const LIT_DISTANCE = 100;
/** A colour this near to white counts as white. */
const WHITE_DISTANCE = 60;

/** Fills the grid from the top. The raster has a whole number of pixels along each side of a dot. */
export function paintBlocks(grid: Grid, raster: Raster, { colours, unicode }: Capabilities): void {
  const { columns, characters, foregrounds, backgrounds } = grid;
  const dots = shrink(raster, raster.w / columns);
  const lit = colours === "none" ? silhouette(dots, columns) : undefined;
  const blocks = unicode ? BLOCKS : ASCII_BLOCKS;
  for (let cell = 0; cell < dots.length / 2; cell++) {
    const upper = cell + Math.floor(cell / columns) * columns;
    const lower = upper + columns;
    if (lit) {
      characters[cell] = blocks[lit[upper] + 2 * lit[lower]];
    } else {
      // The lower block, since a font that leaves a gap between lines leaves it at the top.
      characters[cell] = dots[upper] === dots[lower] ? " " : "▄";
      foregrounds[cell] = dots[lower];
      backgrounds[cell] = dots[upper];
    }
  }
}

/** 1 for each dot that is lit. White inside a shape is cut out of it, which gives a face its eye. */
function silhouette(dots: Int32Array, columns: number): Int32Array {
  const backdrop = commonest(dots);
  const solid = dots.map((dot) => +(distance(dot, backdrop) > LIT_DISTANCE));
  const isInside = (at: number) => [-columns, -1, 1, columns].every((step) => solid[at + step]);
  return solid.map((lit, at) =>
    distance(dots[at], WHITE) < WHITE_DISTANCE && isInside(at) ? 0 : lit
  );
}

/**
 * Each dot takes the colour that most of its pixels have. A mean would blur pixel art to mud, and
 * make up new colours at each edge, all of which would have to be sent. Each row votes first, and
 * then the rows, so that a moving rectangle keeps its corners.
 */
function shrink({ w, h, pixels }: Raster, side: number): Int32Array {
  const dots = new Int32Array(w * h / (side * side));
  const [row, rows] = [new Int32Array(side), new Int32Array(side)];
  let dot = 0;
  for (let top = 0; top < h; top += side) {
    for (let left = 0; left < w; left += side) {
      for (let y = 0; y < side; y++) {
        for (let x = 0; x < side; x++) {
          const at = ((top + y) * w + left + x) * 4;
          row[x] = rgb(pixels[at], pixels[at + 1], pixels[at + 2]);
        }
        rows[y] = mostTypical(row);
      }
      dots[dot++] = mostTypical(rows);
    }
  }
  return dots;
}

/** The colour that is nearest to all the others, so that two shades of green vote together. */
function mostTypical(colours: Int32Array): Rgb {
  let best = colours[0];
  let least = Infinity;
  for (let i = 0; i < colours.length && least > 0; i++) {
    if (i > 0 && colours[i] === best) continue;
    let total = 0;
    for (let j = 0; j < colours.length; j++) total += distance(colours[i], colours[j]);
    if (total >= least) continue;
    best = colours[i];
    least = total;
  }
  return best;
}

function commonest(colours: Int32Array): Rgb {
  const counts = new Map<Rgb, number>();
  for (const colour of colours) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return [...counts].reduce((best, next) => next[1] > best[1] ? next : best)[0];
}
