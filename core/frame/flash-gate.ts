/**
 * A renderer that draws on the screen and on the flash guard's probe. It lets through only what
 * both will draw alike, and only as much as a frame has time for.
 */
import type { Box, Size } from "../kernel/boxes.ts";
import { cos, hypot, sin } from "../kernel/math.ts";
import { readColour } from "./colour.ts";
import { boundsOf, lengthRound } from "./geometry.ts";
import type { Bitmap, Renderer, RgbaBitmap } from "./renderer.ts";

export interface Gate extends Renderer {
  /** Nothing more will be drawn in this picture. */
  readonly full: boolean;
  /** Starts a picture, with a fresh allowance. */
  open(screen: Renderer, size: Readonly<Size>): void;
}

/** What one picture may use. */
const ALLOWANCE = {
  /** How many times over it may paint the screen. */
  screens: 32,
  /** Each letter is one, as is each corner of a polygon and each change of clip. */
  shapes: 20_000,
  /** Pixels of bitmaps that have not been shown before, which a renderer must first prepare. */
  newPixels: 500_000,
};
/** Preparing the smallest bitmap takes about as long as this many pixels. */
const BITMAP_OVERHEAD_PIXELS = 1000;
/** A pixel that needs no palette takes this share of the time to prepare. */
const RGBA_PIXEL_COST = 1 / 16;
/** The probe searches a polygon's box once for about this many corners. */
const CORNERS_A_SEARCH = 32;
/** A thin line paints little of its box, but the probe has to search it all. */
const MIN_LINE_SHARE = 1 / 8;
/** Beyond this many pixels, a canvas's single-precision arithmetic parts from the probe's. */
const MAX_REACH_PIXELS = 1e6;
/** Colours are forgotten at this many, since a plugin can make up new ones for ever. */
const MAX_COLOURS = 4096;

export function createGate(probe: Renderer): Gate {
  const colours = new Map<string, string>();
  const bitmaps = new WeakMap<Bitmap | RgbaBitmap, Bitmap | RgbaBitmap>();
  const left = { ...ALLOWANCE };
  let screen = probe;
  let size: Readonly<Size> = { w: 1, h: 1 };

  /** As hexadecimal, which every renderer reads alike. What the probe cannot read is black. */
  function toHex(colour: string): string {
    let hex = colours.get(colour);
    if (hex) return hex;
    const [red = 0, green = 0, blue = 0, alpha = 1] = readColour(colour);
    hex = `#${[red, green, blue, alpha * 255].map(hexByte).join("")}`;
    if (colours.size >= MAX_COLOURS) colours.clear();
    colours.set(colour, hex);
    return hex;
  }

  function prepare(bitmap: Bitmap | RgbaBitmap) {
    const known = bitmaps.get(bitmap);
    if (known || left.newPixels <= 0) return known;
    if ("pixels" in bitmap) {
      left.newPixels -= BITMAP_OVERHEAD_PIXELS + bitmap.w * bitmap.h * RGBA_PIXEL_COST;
      bitmaps.set(bitmap, bitmap);
      return bitmap;
    }
    const { rows } = bitmap;
    const entries = Object.entries(bitmap.colours).map(([pixel, name]) => [pixel, toHex(name)]);
    left.newPixels -= BITMAP_OVERHEAD_PIXELS + rows.length * (rows[0].length + entries.length);
    // A canvas would find a longer key in a row, where the probe looks up one character at a time.
    const colours = Object.fromEntries(entries.filter(([pixel]) => pixel.length === 1));
    const prepared = { rows, colours };
    bitmaps.set(bitmap, prepared);
    return prepared;
  }

  /** The share of the screen that a box covers, given its centre and half its size. */
  function share(x: number, y: number, reachX: number, reachY: number): number {
    if (!(Math.abs(x) + Math.abs(y) + reachX + reachY < MAX_REACH_PIXELS)) return 0;
    const w = Math.min(size.w, x + reachX) - Math.max(0, x - reachX);
    const h = Math.min(size.h, y + reachY) - Math.max(0, y - reachY);
    return w > 0 && h > 0 ? w * h / (size.w * size.h) : 0;
  }

  /** Pays for a shape, and says whether to draw it. */
  function admit(screens: number): boolean {
    if (gate.full) return false;
    left.screens -= screens;
    gate.full = --left.shapes <= 0 || left.screens <= 0;
    return screens > 0;
  }

  const gate: Gate & { full: boolean } = {
    full: false,
    open(newScreen, newSize) {
      screen = newScreen;
      size = newSize;
      Object.assign(left, ALLOWANCE);
      gate.full = false;
    },
    begin(viewport: Readonly<Box>) {
      admit(0);
      screen.begin(viewport);
      probe.begin(viewport);
    },
    end() {
      screen.end();
      probe.end();
    },
    opacity(amount) {
      screen.opacity(amount);
      probe.opacity(amount);
    },
    rect(x, y, w, h, colour) {
      // Cut to the screen, so that a rectangle of any size is within reach.
      const x1 = Math.max(0, Math.min(x, x + w));
      const y1 = Math.max(0, Math.min(y, y + h));
      const width = Math.min(size.w, Math.max(x, x + w)) - x1;
      const height = Math.min(size.h, Math.max(y, y + h)) - y1;
      if (!admit(share(x1 + width / 2, y1 + height / 2, width / 2, height / 2))) return;
      const hex = toHex(colour);
      screen.rect(x1, y1, width, height, hex);
      probe.rect(x1, y1, width, height, hex);
    },
    circle(x, y, radius, colour) {
      if (!admit(share(x, y, radius, radius))) return;
      const hex = toHex(colour);
      screen.circle(x, y, radius, hex);
      probe.circle(x, y, radius, hex);
    },
    line(x1, y1, x2, y2, width, colour) {
      const dx = Math.abs(x2 - x1);
      const dy = Math.abs(y2 - y1);
      const length = hypot(dx, dy);
      // Browsers disagree on whether a line of no length has its round ends.
      if (length < 1) return gate.circle(x1, y1, width / 2, colour);
      const box = share((x1 + x2) / 2, (y1 + y2) / 2, (dx + width) / 2, (dy + width) / 2);
      const painted = (length + width) * width / (size.w * size.h);
      if (!admit(box && Math.min(box, Math.max(painted, box * MIN_LINE_SHARE)))) return;
      const hex = toHex(colour);
      screen.line(x1, y1, x2, y2, width, hex);
      probe.line(x1, y1, x2, y2, width, hex);
    },
    polygon(corners, width, colour) {
      const { x, y, w, h } = boundsOf(corners, width / 2);
      // As with a line, browsers disagree on an outline that has no length.
      if (w + h - 2 * width < 1) return gate.circle(x + w / 2, y + h / 2, width / 2, colour);
      const box = share(x + w / 2, y + h / 2, w / 2, h / 2);
      left.shapes -= corners.length - 1;
      const searches = Math.max(1, corners.length / CORNERS_A_SEARCH);
      const painted = lengthRound(corners) * width / (size.w * size.h);
      const cost = width ? Math.min(box, Math.max(painted, box * MIN_LINE_SHARE)) : box;
      if (!admit(box && cost * searches)) return;
      const hex = toHex(colour);
      screen.polygon(corners, width, hex);
      probe.polygon(corners, width, hex);
    },
    bitmap(bitmap, x, y, w, h, flipped, angle) {
      // A negative size mirrors a bitmap on the probe, and not on a canvas.
      if (w < 0) return gate.bitmap(bitmap, x + w, y, -w, h, flipped, angle);
      if (h < 0) return gate.bitmap(bitmap, x, y + h, w, -h, flipped, angle);
      const turn = angle % (2 * Math.PI);
      const c = turn === 0 ? 1 : Math.abs(cos(turn));
      const s = turn === 0 ? 0 : Math.abs(sin(turn));
      const covered = share(x + w / 2, y + h / 2, (w * c + h * s) / 2, (w * s + h * c) / 2);
      const prepared = admit(covered) && prepare(bitmap);
      if (!prepared) return;
      screen.bitmap(prepared, x, y, w, h, flipped, turn);
      probe.bitmap(prepared, x, y, w, h, flipped, turn);
    },
  };
  return gate;
}

function hexByte(level: number): string {
  return Math.round(level || 0).toString(16).padStart(2, "0");
}
