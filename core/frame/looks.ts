/** The host's side of sprites, letters and colours: what the ids and names in frames look like. */
import { glyphRows, inFont } from "./font.ts";
import { PALETTE } from "./palette.ts";
import type { Looks, Picture } from "./presenter.ts";
import type { Bitmap } from "./renderer.ts";
import type { Sprite } from "./sprite.ts";

export interface RunLooks extends Looks {
  /** Takes in the sprites that a frame introduces. */
  learn(sprites: readonly Sprite[]): void;
}

export function createLooks(): RunLooks {
  const pictures: Picture[] = [];
  const glyphs = new Map<string, Bitmap[]>();
  const colour = (name: string) => Object.hasOwn(PALETTE, name) ? PALETTE[name] : name;
  return {
    colour,
    picture: (id) => pictures[id],
    glyph(code, fill, outlined) {
      if (!glyphs.has(fill)) glyphs.set(fill, []);
      return glyphs.get(fill)![code * 2 + +outlined] ??= {
        rows: glyphRows(code),
        colours: outlined ? { "#": fill, o: colour("ink") } : { "#": fill },
        character: inFont(code) ? undefined : String.fromCodePoint(code),
      };
    },
    learn(sprites) {
      for (const { palette, pixels } of sprites) {
        const colours = Object.fromEntries(Object.entries(palette).map(([k, v]) => [k, colour(v)]));
        const cels = pixels.map((map) => ({ rows: map.split("\n"), colours }));
        pictures.push({ cels, stretchX: 1, stretchY: 1 });
      }
    },
  };
}
