/** How a host that has fonts draws the text that the pixel font lacks. */
import type { RgbaBitmap } from "../renderer.ts";

/** Font pixels of room for accents and tails: above the capitals, below them, and at each end. */
export const MARGIN = { y: 5, x: 2 };

/** A line, or one symbol. */
export interface Lettering {
  readonly text: string;
  /** It must fit in this many cells. */
  readonly cells: number;
  /** The bitmap's pixels to each of the pixel font's. */
  readonly dot: number;
  /** Where it lies if it is narrower than its cells: 0 at the left, and 1 at the right. */
  readonly hang: number;
  readonly isRightToLeft: boolean;
  readonly colour: string;
  readonly outline: string | undefined;
}

/** The bitmap holds the cells, as high as a capital, with {@link MARGIN} round them. */
export type Shaper = (lettering: Lettering) => RgbaBitmap;
