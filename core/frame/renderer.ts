/** What a canvas, a raster or anything else must do to show a picture. */
import type { Box, Size } from "../kernel/boxes.ts";

/** One frame of a sprite, or one letter, with its colours resolved. A renderer may cache by it. */
export interface Bitmap {
  /** Rows of equal length. A character with no colour is clear. */
  readonly rows: readonly string[];
  /** CSS colours. */
  readonly colours: Readonly<Record<string, string>>;
}

/** A bitmap with no palette, such as a line of shaped text. A renderer may cache by it. */
export interface RgbaBitmap extends Size {
  /** Red, green, blue and alpha for each pixel, row by row. */
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/**
 * Draws in device pixels, in CSS colours. The presenter has done the blending, the camera and the
 * snapping, so that all renderers agree on where each thing is.
 */
export interface Renderer {
  /** Keeps all drawing inside a viewport, until `end`. */
  begin(viewport: Readonly<Box>): void;
  end(): void;
  /** Applies to what is drawn next. It is 1 after `begin`. */
  opacity(amount: number): void;
  rect(x: number, y: number, w: number, h: number, colour: string): void;
  circle(x: number, y: number, radius: number, colour: string): void;
  /** A line with round ends. */
  line(x1: number, y1: number, x2: number, y2: number, width: number, colour: string): void;
  /** Fills all that the corners go round, or with a `width` joins them with lines. */
  polygon(corners: readonly Point[], width: number, colour: string): void;
  /** Stretches a bitmap over a box without smoothing, then mirrors and turns it about its centre. */
  bitmap(
    bitmap: Bitmap | RgbaBitmap,
    x: number,
    y: number,
    w: number,
    h: number,
    flipped: boolean,
    angle: number,
  ): void;
}
