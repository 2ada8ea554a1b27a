/** What a character of a grid looks like. */
import { cssColour, readColour } from "../../../../../../core/frame/mod.ts";
import type { Rows } from "./rows.ts";

export type Palette = Readonly<Record<string, string>>;

export interface Picture {
  readonly palette: Palette;
  readonly rows: Rows;
}

/** A colour, or a picture. With neither, the character itself is shown. */
export type Look = string | Picture | undefined;

/** Each from 0 to 255. */
export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

export function rgbaOf(entry: string): Rgba {
  const [red = 0, green = 0, blue = 0, alpha = 1] = readColour(cssColour(entry));
  return [Math.round(red), Math.round(green), Math.round(blue), Math.round(alpha * 255)];
}

export function hexOf([red, green, blue]: Rgba): string {
  return `#${[red, green, blue].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}
