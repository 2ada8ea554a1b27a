/** The host's side of a run's assets: what the ids and names in its frames look and sound like. */
import { glyphRows } from "./font.ts";
import type { Asset } from "./frame.ts";
import { PALETTE } from "./palette.ts";
import type { Picture, Resources } from "./presenter.ts";
import type { Bitmap } from "./renderer.ts";
import type { Song } from "./song.ts";
import type { Sound } from "./sound.ts";
import type { Sprite } from "./sprite.ts";

export interface RunResources extends Resources {
  /** Takes in what a frame introduces. */
  learn(assets: readonly Asset[]): void;
  sound(id: number): Sound | undefined;
  song?(id: number): Song | undefined;
  /** The run has left the stage. */
  close?(): void;
}

/** Letters are forgotten at this many colours, since a plugin can make up new ones for ever. */
const MAX_TEXT_COLOURS = 64;

/** Enough for a first frame: sprites and sounds as they were defined. The skin cache has the rest. */
export function plainResources(): RunResources {
  const pictures: (Picture | undefined)[] = [];
  const sounds: (Sound | undefined)[] = [];
  const colour = (name: string) => Object.hasOwn(PALETTE, name) ? PALETTE[name] : name;
  return {
    colour,
    glyph: createGlyphs(PALETTE.ink),
    picture: (id) => pictures[id],
    sound: (id) => sounds[id],
    learn(assets) {
      for (const asset of assets) {
        pictures.push("pixels" in asset ? bakePicture(asset, asset, colour) : undefined);
        sounds.push("wave" in asset ? asset : undefined);
      }
    },
  };
}

/** Makes `sprite` ready to be drawn where a run asks for `original`. */
export function bakePicture(
  sprite: Sprite,
  original: Sprite,
  colour: Resources["colour"],
): Picture {
  const entries = Object.entries(sprite.palette).map(([pixel, name]) => [pixel, colour(name)]);
  const colours = Object.fromEntries(entries);
  const cels = sprite.pixels.map((map) => ({ rows: map.split("\n"), colours }));
  return { cels, stretchX: sprite.w / original.w, stretchY: sprite.h / original.h };
}

export function createGlyphs(outline: string): Resources["glyph"] {
  const byColour = new Map<string, Bitmap[]>();
  return (code, fill, outlined) => {
    let glyphs = byColour.get(fill);
    if (!glyphs) {
      if (byColour.size >= MAX_TEXT_COLOURS) byColour.clear();
      byColour.set(fill, glyphs = []);
    }
    return glyphs[code * 2 + +outlined] ??= {
      rows: glyphRows(code),
      colours: outlined ? { "#": fill, o: outline } : { "#": fill },
    };
  };
}
