/** Sprites are text pixel maps with a palette, so they read well in source and fit in a link. */
import { quote } from "../kernel/fault.ts";

/** The most pixels along either side of a sprite. */
export const MAX_SPRITE_SIDE = 256;
/** The most frames in one sprite. */
export const MAX_SPRITE_FRAMES = 32;
/** The one character of a pixel map that needs no palette entry: it draws nothing. */
export const CLEAR = ".";

/** What {@link defineSprite} takes. */
export interface SpriteSource {
  /** What a skin calls this sprite in order to replace it. */
  readonly name?: string;
  /** A colour for each character of the pixel map. */
  readonly palette: Readonly<Record<string, string>>;
  /** One row of pixels to a line, with `.` for a clear pixel. A list of maps is an animation. */
  readonly pixels: string | readonly string[];
  /** Field units along the side of one pixel. Default 2. */
  readonly scale?: number;
}

/** A checked pixel map, ready for the pen. */
export interface Sprite extends SpriteSource {
  readonly name: string;
  /** The frames, each with its rows trimmed and joined by line feeds. */
  readonly pixels: readonly string[];
  readonly scale: number;
  /** Width in field units. */
  readonly w: number;
  /** Height in field units. */
  readonly h: number;
}

/**
 * Makes a sprite from a text pixel map. Call it once, at the top of the file.
 *
 * ```ts
 * const heart = defineSprite({
 *   palette: { r: "danger" },
 *   pixels: `
 *     rr.rr
 *     rrrrr
 *     .rrr.
 *     ..r..`,
 * });
 * ```
 */
export function defineSprite({ name = "", palette, pixels, scale = 2 }: SpriteSource): Sprite {
  const refuse = (problem: string): never => {
    throw new Error(`Cannot make the sprite${name && ` ${quote(name)}`}: ${problem}.`);
  };
  // Nothing checks a guest's types.
  const frames = [pixels].flat().map((map) =>
    typeof map === "string" ? rowsOf(map) : refuse("its pixels must be text, or a list of texts")
  );
  const height = frames[0]?.length;
  const width = frames[0]?.[0]?.length;
  if (!width || Math.max(width, height) > MAX_SPRITE_SIDE || frames.length > MAX_SPRITE_FRAMES) {
    refuse(`it needs 1 to ${MAX_SPRITE_FRAMES} frames, of 1 to ${MAX_SPRITE_SIDE} pixels a side`);
  }
  if (!(scale > 0)) refuse(`its scale is ${scale}, and must be above 0`);

  frames.forEach((rows, frame) => {
    const ofFrame = frames.length > 1 ? ` of frame ${frame + 1}` : "";
    if (rows.length !== height) refuse(`frame ${frame + 1} has ${rows.length} rows, not ${height}`);
    rows.forEach((row, y) => {
      const place = `row ${y + 1}${ofFrame}`;
      if (row.length !== width) refuse(`${place} has ${row.length} pixels, not ${width}`);
      // Rows repeat a few characters, and this runs for each sprite before the first frame.
      for (const pixel of new Set(row)) {
        const colour = pixel === CLEAR ? CLEAR : palette?.[pixel];
        if (pixel.length === 1 && colour && typeof colour === "string") continue;
        const problem = pixel.length > 1 ? "is too wide: use a letter" : "has no colour";
        refuse(`${quote(pixel)} in ${place} ${problem}`);
      }
    });
  });

  const tidy = frames.map((rows) => rows.join("\n"));
  // Frozen, so that a snapshot of state that mentions a sprite shares it and never overwrites it.
  return Object.freeze({ name, palette, pixels: tidy, scale, w: width * scale, h: height * scale });
}

function rowsOf(map: string): string[] {
  return map.split("\n").map((row) => row.trim()).filter(Boolean);
}
