/** A renderer that needs no browser: it draws into an array of pixels. */
import type { Box, Size } from "../kernel/boxes.ts";
import { cos, sin } from "../kernel/math.ts";
import { readColour } from "./colour.ts";
import { boundsOf, distanceToSide, surrounds } from "./geometry.ts";
import type { Point, Renderer, RgbaBitmap } from "./renderer.ts";

export interface Raster extends Renderer, Size {
  /** Red, green, blue and alpha for each pixel, row by row. It starts opaque black. */
  readonly pixels: Uint8ClampedArray;
}

/** Where a raster looks, when each of its pixels stands for one point of a larger screen. */
export interface SampleGrid {
  /** The size of the cell of the screen that each pixel belongs to. It may change between frames. */
  readonly cell: Readonly<Size>;
  /** For each pixel, how far across and then down its cell the point is, from 0 to below 1. */
  readonly offsets: ArrayLike<number>;
}

/** Red, green and blue are from 0 to 255, and alpha from 0 to 1. */
interface Paint extends Readonly<Record<"red" | "green" | "blue" | "alpha", number>> {
  /** The four bytes of a pixel that it covers. */
  readonly word: number;
}

/** Parsed colours are forgotten at this many, since a plugin can make up new ones for ever. */
const MAX_COLOURS = 4096;
const EVERYWHERE = { x: 0, y: 0, w: Infinity, h: Infinity };

/** Without a sample grid, each pixel shows what is at its own centre. */
export function createRaster(w: number, h: number, sampleGrid?: SampleGrid): Raster {
  const { cell = { w: 1, h: 1 }, offsets } = sampleGrid ?? {};
  const pixels = new Uint8ClampedArray(w * h * 4).map((_, index) => index % 4 === 3 ? 255 : 0);
  const words = new Int32Array(pixels.buffer);
  const parsed = new Map<string, Paint>();
  let clip: Readonly<Box> = EVERYWHERE;
  let opacity = 1;

  function rgba(colour: string): Paint {
    const known = parsed.get(colour);
    if (known) return known;
    if (parsed.size >= MAX_COLOURS) parsed.clear();
    const [red = 0, green = 0, blue = 0, alpha = 1] = readColour(colour);
    parsed.set(colour, paintOf(red, green, blue, alpha));
    return rgba(colour);
  }

  /** Blends in one colour, or what `shade` gives, at each point within these bounds. */
  function fill(
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    shade: Paint | ((x: number, y: number) => Paint | undefined),
  ): void {
    const left = Math.max(0, clip.x, Math.min(x1, x2));
    const top = Math.max(0, clip.y, Math.min(y1, y2));
    const right = Math.min(clip.x + clip.w, Math.max(x1, x2));
    const bottom = Math.min(clip.y + clip.h, Math.max(y1, y2));
    if (!(left <= right && top <= bottom)) return;
    const { w: cellW, h: cellH } = cell;
    // This is the flash guard's inner loop. `| 0` keeps its indexes integers, which is much faster.
    const firstColumn = Math.min(w, left / cellW) | 0;
    const columns = Math.min(w, right / cellW);
    const rows = Math.min(h, bottom / cellH);
    const pastWholeCells = columns | 0;
    const plain = typeof shade !== "function";
    for (let row = Math.min(h, top / cellH) | 0; row < rows; row++) {
      const plainRow = plain && row * cellH >= top && row + 1 <= rows;
      for (let column = firstColumn; column < columns; column++) {
        const pixel = row * w + column;
        const x = (column + (offsets ? offsets[pixel * 2] : 0.5)) * cellW;
        const y = (row + (offsets ? offsets[pixel * 2 + 1] : 0.5)) * cellH;
        if (x < left || x > right || y < top || y > bottom) continue;
        const paint = plain ? shade : shade(x, y);
        if (!paint) continue;
        const alpha = paint.alpha * opacity;
        if (alpha !== 1) blend(pixel * 4, paint, alpha);
        else if (!plainRow || column >= pastWholeCells) words[pixel] = paint.word;
        else {
          words.fill(paint.word, pixel, row * w + pastWholeCells);
          column = pastWholeCells - 1;
        }
      }
    }
  }

  function blend(at: number, { red, green, blue }: Paint, alpha: number): void {
    pixels[at] += (red - pixels[at]) * alpha;
    pixels[at + 1] += (green - pixels[at + 1]) * alpha;
    pixels[at + 2] += (blue - pixels[at + 2]) * alpha;
  }

  const raster: Raster = {
    w,
    h,
    pixels,
    begin(viewport) {
      clip = viewport;
      opacity = 1;
    },
    end() {
      clip = EVERYWHERE;
    },
    opacity(amount) {
      opacity = amount;
    },
    rect(x, y, width, height, colour) {
      fill(x, y, x + width, y + height, rgba(colour));
    },
    circle: (x, y, radius, colour) => raster.line(x, y, x, y, radius * 2, colour),
    line(x1, y1, x2, y2, width, colour) {
      const paint = rgba(colour);
      const radius = width / 2;
      const dx = x2 - x1;
      const dy = y2 - y1;
      const left = Math.min(x1, x2) - radius;
      const top = Math.min(y1, y2) - radius;
      fill(left, top, left + Math.abs(dx) + width, top + Math.abs(dy) + width, (x, y) => {
        return distanceToSide(x - x1, y - y1, dx, dy) <= radius ? paint : undefined;
      });
    },
    polygon(corners, width, colour) {
      const paint = rgba(colour);
      const radius = width / 2;
      const sides = corners.map((
        from,
        n,
      ): [Point, Point] => [from, corners[(n + 1) % corners.length]]);
      const box = boundsOf(corners, radius);
      /** Only the sides that reach a row of pixels matter to it. */
      let near = sides;
      let nearRow = -1;
      fill(box.x, box.y, box.x + box.w, box.y + box.h, (x, y) => {
        const row = Math.floor(y / cell.h);
        if (row !== nearRow) {
          const [top, bottom] = [row * cell.h - radius, (row + 1) * cell.h + radius];
          near = sides.filter(([a, b]) =>
            Math.max(a.y, b.y) >= top && Math.min(a.y, b.y) <= bottom
          );
          nearRow = row;
        }
        const isPainted = width
          ? near.some(([a, b]) => distanceToSide(x - a.x, y - a.y, b.x - a.x, b.y - a.y) <= radius)
          : surrounds(near, x, y);
        return isPainted ? paint : undefined;
      });
    },
    bitmap(bitmap, x, y, width, height, flipped, angle) {
      const c = angle ? cos(angle) : 1;
      const s = angle ? sin(angle) : 0;
      const centreX = x + width / 2;
      const centreY = y + height / 2;
      const reachX = (Math.abs(width * c) + Math.abs(height * s)) / 2;
      const reachY = (Math.abs(width * s) + Math.abs(height * c)) / 2;
      fill(centreX - reachX, centreY - reachY, centreX + reachX, centreY + reachY, (px, py) => {
        // Turn the pixel back, to find where in the bitmap it came from.
        const u = ((px - centreX) * c + (py - centreY) * s) / (flipped ? -width : width) + 0.5;
        const v = ((py - centreY) * c - (px - centreX) * s) / height + 0.5;
        if ("pixels" in bitmap) return sample(bitmap, u, v);
        const { rows, colours } = bitmap;
        const row = rows[Math.floor(v * rows.length)];
        const colour = row && colours[row[Math.floor(u * row.length)]];
        return colour ? rgba(colour) : undefined;
      });
    },
  };
  return raster;
}

const WORD = new Int32Array(1);
const WORD_BYTES = new Uint8ClampedArray(WORD.buffer);

function paintOf(red: number, green: number, blue: number, alpha: number): Paint {
  WORD_BYTES.set([red, green, blue, 255]);
  return { red, green, blue, alpha, word: WORD[0] };
}

/** `u` and `v` go from 0 to 1, across and down. */
function sample({ w, h, pixels }: RgbaBitmap, u: number, v: number): Paint | undefined {
  if (!(u >= 0 && u < 1 && v >= 0 && v < 1)) return;
  const at = (Math.floor(v * h) * w + Math.floor(u * w)) * 4;
  if (pixels[at + 3]) {
    return paintOf(pixels[at], pixels[at + 1], pixels[at + 2], pixels[at + 3] / 255);
  }
}
