/** Adds clips and tints to any renderer, using only what it can already draw. */
import type { Box } from "../kernel/boxes.ts";
import { clamp } from "../kernel/math.ts";
import type { Bitmap, Renderer } from "./renderer.ts";

export interface ClippingRenderer extends Renderer {
  readonly full?: boolean;
  /** Whether the tint applies to the bitmaps that follow. */
  isTintable: boolean;
  clip(box: Readonly<Box> | undefined): void;
  tint(colour: string, amount: number): void;
}

/** Silhouettes are forgotten at this many colours, since a plugin can make up new ones for ever. */
const MAX_TINTS = 64;

export function withClipAndTint(screen: Renderer & { readonly full?: boolean }): ClippingRenderer {
  const silhouettes = new Map<string, WeakMap<Bitmap, Bitmap>>();
  const tint = { colour: "", amount: 0 };
  let viewport: Readonly<Box> = { x: 0, y: 0, w: 0, h: 0 };
  let isClipped = false;
  let opacity = 1;

  function silhouetteOf(bitmap: Bitmap, colour: string): Bitmap {
    if (!silhouettes.has(colour) && silhouettes.size >= MAX_TINTS) silhouettes.clear();
    const known = silhouettes.get(colour) ?? new WeakMap<Bitmap, Bitmap>();
    const silhouette = known.get(bitmap) ?? {
      rows: bitmap.rows,
      colours: Object.fromEntries(Object.keys(bitmap.colours).map((pixel) => [pixel, colour])),
    };
    silhouettes.set(colour, known.set(bitmap, silhouette));
    return silhouette;
  }

  const renderer: ClippingRenderer = {
    ...screen,
    get full() {
      return screen.full;
    },
    isTintable: false,
    begin(newViewport) {
      screen.begin(viewport = newViewport);
      isClipped = false;
      opacity = 1;
      tint.amount = 0;
    },
    opacity: (amount) => screen.opacity(opacity = amount),
    clip(box) {
      if (!box && !isClipped) return;
      isClipped = !!box;
      screen.end();
      screen.begin(box ? partInside(box, viewport) : viewport);
      screen.opacity(opacity);
    },
    tint(colour, amount) {
      tint.colour = colour;
      tint.amount = clamp(amount, 0, 1);
    },
    bitmap(bitmap, x, y, w, h, flipped, angle) {
      if (!(tint.amount > 0 && renderer.isTintable && "rows" in bitmap)) {
        return screen.bitmap(bitmap, x, y, w, h, flipped, angle);
      }
      // The two together let through just as much of the background as one bitmap would.
      const above = opacity * tint.amount;
      if (tint.amount < 1) {
        screen.opacity((opacity - above) / (1 - above));
        screen.bitmap(bitmap, x, y, w, h, flipped, angle);
      }
      screen.opacity(above);
      screen.bitmap(silhouetteOf(bitmap, tint.colour), x, y, w, h, flipped, angle);
      screen.opacity(opacity);
    },
  };
  return renderer;
}

/** In whole pixels, rounded as a rectangle is. */
function partInside(box: Box, viewport: Box): Box {
  const [x, w] = overlap(box.x, box.w, viewport.x, viewport.w);
  const [y, h] = overlap(box.y, box.h, viewport.y, viewport.h);
  return { x, y, w, h };
}

function overlap(start: number, length: number, min: number, room: number): [number, number] {
  const [a, b] = [start, start + length].map((edge) =>
    clamp(Math.round(edge) || 0, min, min + room)
  );
  return [Math.min(a, b), Math.abs(b - a)];
}
