/** A shaper for where there is no canvas: each character is a solid block, as "█" is in any font. */
import assert from "node:assert/strict";
import { createRaster } from "../../core/frame/raster.ts";
import { MARGIN, type Shaper } from "../../core/frame/text/shaper.ts";

export const shapeAsBlock: Shaper = ({ text, cells, dot, colour }) => {
  const [w, h] = [cells * 6 + 2 * MARGIN.x, 7 + 2 * MARGIN.y].map((side) => Math.round(side * dot));
  assert.ok(w > 0 && h > 0 && w * h < 2e6, `${w} by ${h}`);
  // An emoji has its own colour, whatever the pen's.
  const swatch = createRaster(1, 1);
  swatch.rect(0, 0, 1, 1, { "⬜": "#fff", "⬛": "#000" }[text] ?? colour);
  const pixels = new Uint8ClampedArray(w * h * 4);
  const words = new Int32Array(pixels.buffer);
  const [word] = new Int32Array(swatch.pixels.buffer);
  for (let row = Math.round(MARGIN.y * dot); row < h - MARGIN.y * dot; row++) {
    words.fill(word, row * w + MARGIN.x * dot, (row + 1) * w - MARGIN.x * dot);
  }
  return { w, h, pixels };
};
