/** Keeps shaped text from one picture to the next, and bounds how much one picture may shape. */
import type { RgbaBitmap } from "../renderer.ts";
import type { Lettering, Shaper } from "./shaper.ts";

export interface ShapedCache {
  /** Starts a picture, with a fresh allowance. */
  begin(): void;
  /** Gives nothing for new text once the allowance is spent. A later picture will shape it. */
  get(lettering: Lettering): RgbaBitmap | undefined;
}

/** In pixels. A phone's whole screen has about three million. */
const MAX_NEW_COST = 3_000_000;
const MAX_KEPT_COST = 6_000_000;
/** Shaping takes about as long as this many pixels, besides those that it draws. */
const OVERHEAD_PIXELS = { line: 8000, character: 100 };

export function createShapedCache(shape: Shaper): ShapedCache {
  /** The one that was used longest ago is first. */
  const kept = new Map<string, { bitmap: RgbaBitmap; cost: number }>();
  let keptCost = 0;
  let newCost = 0;

  function make(lettering: Lettering) {
    if (newCost >= MAX_NEW_COST) return;
    const bitmap = shape(lettering);
    const { line, character } = OVERHEAD_PIXELS;
    const cost = bitmap.w * bitmap.h + line + character * lettering.text.length;
    newCost += cost;
    keptCost += cost;
    for (const [key, oldest] of kept) {
      if (keptCost <= MAX_KEPT_COST) break;
      kept.delete(key);
      keptCost -= oldest.cost;
    }
    return { bitmap, cost };
  }

  return {
    begin() {
      newCost = 0;
    },
    get(lettering) {
      const key = JSON.stringify(lettering);
      const entry = kept.get(key) ?? make(lettering);
      kept.delete(key);
      if (entry) kept.set(key, entry);
      return entry?.bitmap;
    },
  };
}
