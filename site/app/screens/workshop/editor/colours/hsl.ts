/** A colour as the picker's sliders hold it. */

import { readColour } from "../../../../../../core/frame/mod.ts";

export interface Hsl {
  /** In degrees. */
  readonly hue: number;
  /** From 0 to 100, as is `lightness`. */
  readonly saturation: number;
  readonly lightness: number;
  /** From 0 to 1. */
  readonly alpha: number;
}

export function hslOf(css: string): Hsl {
  const [red = 0, green = 0, blue = 0, alpha = 1] = readColour(css);
  const [r, g, b] = [red / 255, green / 255, blue / 255];
  const [most, least] = [Math.max(r, g, b), Math.min(r, g, b)];
  const [chroma, light] = [most - least, (most + least) / 2];
  if (!chroma) return { hue: 0, saturation: 0, lightness: 100 * light, alpha };
  const sixths = most === r
    ? (g - b) / chroma + 6
    : most === g
    ? (b - r) / chroma + 2
    : (r - g) / chroma + 4;
  const saturation = 100 * chroma / (1 - Math.abs(2 * light - 1));
  return { hue: sixths % 6 * 60, saturation, lightness: 100 * light, alpha };
}

export function hexOf({ hue, saturation, lightness, alpha }: Hsl): string {
  const parts = [hue, saturation, lightness].map((part) => part.toFixed(3));
  const channels = readColour(`hsl(${parts[0]}, ${parts[1]}%, ${parts[2]}%)`).slice(0, 3);
  if (alpha < 1) channels.push(alpha * 255);
  return `#${channels.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;
}
