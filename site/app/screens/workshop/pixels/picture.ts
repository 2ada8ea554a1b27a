/** A sprite while it is being drawn. Each change gives a new picture, so undo is a list of them. */

import { CLEAR } from "../../../../../core/frame/mod.ts";

export interface Picture {
  readonly palette: Readonly<Record<string, string>>;
  /** The rows of each frame, all of one size. */
  readonly frames: readonly (readonly string[])[];
}

export interface Cell {
  readonly x: number;
  readonly y: number;
}

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const sizeOf = ({ frames: [rows] }: Picture) => ({ w: rows[0].length, h: rows.length });

/** Draws a line, since a fast finger skips cells. What falls outside the picture is left out. */
export function stroke(
  picture: Picture,
  frame: number,
  from: Cell,
  to: Cell,
  ink: string,
): Picture {
  const rows = [...picture.frames[frame]];
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  for (let step = 0; step <= steps; step++) {
    const x = Math.round(from.x + (to.x - from.x) * step / steps);
    const y = Math.round(from.y + (to.y - from.y) * step / steps);
    if (rows[y]?.[x]) rows[y] = rows[y].slice(0, x) + ink + rows[y].slice(x + 1);
  }
  return { ...picture, frames: picture.frames.with(frame, rows) };
}

/** Crops or extends each frame at its right and bottom edges. */
export function resize(picture: Picture, { w, h }: { w: number; h: number }): Picture {
  const frames = picture.frames.map((rows) =>
    Array.from({ length: h }, (_, y) => (rows[y] ?? "").slice(0, w).padEnd(w, CLEAR))
  );
  return { ...picture, frames };
}

/** A letter that the palette does not use yet, if any is left. */
export function freeLetter({ palette }: Picture): string | undefined {
  return [...LETTERS].find((letter) => !(letter in palette));
}
