/** A renderer that needs no browser: it draws into an array of pixels. */
import parseColour from "color-rgba";
import type { Box, Size } from "../kernel/boxes.ts";
import { clamp, cos, hypot, sin } from "../kernel/math.ts";
import type { Renderer } from "./renderer.ts";

export interface Raster extends Renderer, Size {
  /** Red, green, blue and alpha for each pixel, row by row. It starts opaque black. */
  readonly pixels: Uint8ClampedArray;
}

/** Red, green and blue from 0 to 255, then alpha from 0 to 1. */
type Rgba = readonly number[];

const BLACK: Rgba = [0, 0, 0, 1];
/** Parsed colours are forgotten at this many, since a plugin can make up new ones for ever. */
const MAX_COLOURS = 4096;

export function createRaster(w: number, h: number): Raster {
  const pixels = new Uint8ClampedArray(w * h * 4).map((_, index) => index % 4 === 3 ? 255 : 0);
  const parsed = new Map<string, Rgba>();
  let clip: Readonly<Box> = { x: 0, y: 0, w, h };
  let opacity = 1;

  function rgba(colour: string): Rgba {
    const known = parsed.get(colour);
    if (known) return known;
    if (parsed.size >= MAX_COLOURS) parsed.clear();
    const channels: Rgba = parseColour(colour);
    parsed.set(colour, channels.length ? channels : BLACK);
    return rgba(colour);
  }

  /** Blends in what `shade` gives for the centre of each pixel within these bounds. */
  function fill(
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    shade: (x: number, y: number) => Rgba | undefined,
  ): void {
    const left = Math.max(0, clip.x, Math.floor(Math.min(x1, x2)));
    const top = Math.max(0, clip.y, Math.floor(Math.min(y1, y2)));
    const right = Math.min(w, clip.x + clip.w, Math.max(x1, x2));
    const bottom = Math.min(h, clip.y + clip.h, Math.max(y1, y2));
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const colour = shade(x + 0.5, y + 0.5);
        if (!colour) continue;
        const at = (y * w + x) * 4;
        const alpha = colour[3] * opacity;
        for (let c = 0; c < 3; c++) pixels[at + c] += (colour[c] - pixels[at + c]) * alpha;
      }
    }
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
      clip = { x: 0, y: 0, w, h };
    },
    opacity(amount) {
      opacity = amount;
    },
    rect(x, y, width, height, colour) {
      const paint = rgba(colour);
      fill(x, y, x + width, y + height, () => paint);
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
        const along = clamp(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy) || 0, 0, 1);
        return hypot(x - x1 - dx * along, y - y1 - dy * along) <= radius ? paint : undefined;
      });
    },
    bitmap({ rows, colours }, x, y, width, height, flipped, angle) {
      const c = angle ? cos(angle) : 1;
      const s = sin(angle);
      const centreX = x + width / 2;
      const centreY = y + height / 2;
      const reachX = (Math.abs(width * c) + Math.abs(height * s)) / 2;
      const reachY = (Math.abs(width * s) + Math.abs(height * c)) / 2;
      fill(centreX - reachX, centreY - reachY, centreX + reachX, centreY + reachY, (px, py) => {
        // Turn the pixel back, to find where in the bitmap it came from.
        const u = ((px - centreX) * c + (py - centreY) * s) / (flipped ? -width : width) + 0.5;
        const v = ((py - centreY) * c - (px - centreX) * s) / height + 0.5;
        const row = rows[Math.floor(v * rows.length)];
        const colour = row && colours[row[Math.floor(u * row.length)]];
        return colour ? rgba(colour) : undefined;
      });
    },
  };
  return raster;
}
