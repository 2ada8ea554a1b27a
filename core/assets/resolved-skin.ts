/** A skin merged with each skin that it is based on, so that each name is one look-up. */
import type { Tileset } from "../frame/map.ts";
import { createPainter } from "../frame/painters/mod.ts";
import type { Particles } from "../frame/particles.ts";
import { bakePicture, createGlyphs } from "../frame/resources.ts";
import { PALETTE } from "../frame/palette.ts";
import type { Painter, Picture, Resources } from "../frame/presenter.ts";
import { type Skin, skin } from "../frame/skin.ts";
import type { Song } from "../frame/song.ts";
import { defineSound, type Sound } from "../frame/sound.ts";
import { defineSprite, type Sprite } from "../frame/sprite.ts";
import type { Plugin } from "../plugin.ts";
import { cos, sin } from "../kernel/math.ts";

/** Whose colour a pane shows where its run asks for `hero`. */
export type Role = "hero" | "rival";

export interface ResolvedSkin {
  readonly palette: Readonly<Record<string, string>>;
  readonly sprites: ReadonlyMap<string, Sprite>;
  readonly offsets: ReadonlyMap<string, NonNullable<Skin["offsets"]>[string]>;
  readonly sounds: ReadonlyMap<string, Sound>;
  readonly colours: Readonly<Record<Role, Pick<Resources, "colour" | "glyph">>>;
}

/** The skins that these plugins offer, in their order. */
export function skinsOf(plugins: readonly Plugin[]): Skin[] {
  const isSkin = (addition: { slot: string }): addition is ReturnType<typeof skin> =>
    addition.slot === skin.slot;
  return plugins.flatMap(({ adds = [] }) => adds).filter(isSkin).map(({ value }) => value);
}

/** Lays a skin over `base`, or over the defaults. Throws if any part of it is malformed. */
export function resolveSkin(skin: Skin, base?: ResolvedSkin): ResolvedSkin {
  const palette = { ...base?.palette ?? PALETTE, ...skin.palette };
  return {
    palette,
    // A skin is plain data, which may never have been through these checks.
    sprites: byName(skin.sprites?.map(defineSprite), base?.sprites),
    offsets: new Map([...base?.offsets ?? [], ...Object.entries(skin.offsets ?? {})]),
    sounds: byName(skin.sounds?.map(defineSound), base?.sounds),
    colours: {
      hero: createColours(palette),
      rival: createColours({ ...palette, hero: palette.rival }),
    },
  };
}

export function skinSprite(
  { sprites, offsets, colours }: ResolvedSkin,
  original: Sprite,
  role: Role,
): Picture {
  const { name, w, h } = original;
  const picture = bakePicture(sprites.get(name) ?? original, original, colours[role].colour);
  const moves = offsets.get(name);
  if (!moves?.length) return picture;
  return {
    ...picture,
    move(box, frame, flipped) {
      const [x, y] = moves.at(frame % moves.length) ?? [0, 0];
      const [dx, dy] = [x / w * (flipped ? -box.w : box.w), y / h * box.h];
      // Along the sprite's own axes, which turn with it.
      box.x += dx * cos(box.extra) - dy * sin(box.extra);
      box.y += dx * sin(box.extra) + dy * cos(box.extra);
    },
  };
}

export function skinPainter(skin: ResolvedSkin, asset: Tileset | Particles, role: Role): Painter {
  return createPainter(
    asset,
    skin.colours[role].colour,
    (sprite) => skinSprite(skin, sprite, role),
  );
}

/** The channel stays the original's, so that no skin can bring back music that was switched off. */
export function skinSound({ sounds }: ResolvedSkin, original: Sound): Sound {
  const replacement = sounds.get(original.name);
  return replacement ? { ...replacement, channel: original.channel } : original;
}

export function skinSong(skin: ResolvedSkin, song: Song): Song {
  const tracks = song.tracks.map(({ sound, notes }) => ({ sound: skinSound(skin, sound), notes }));
  return { ...song, tracks };
}

function byName<Part extends { name: string }>(
  parts: readonly Part[] = [],
  base?: ReadonlyMap<string, Part>,
): Map<string, Part> {
  const named = new Map(base);
  for (const part of parts) {
    if (!part.name) throw new Error("Each sprite and sound needs the name of the one it replaces.");
    named.set(part.name, part);
  }
  return named;
}

function createColours(palette: ResolvedSkin["palette"]): ResolvedSkin["colours"][Role] {
  const values = new Map(Object.entries(palette));
  return { colour: (name) => values.get(name) ?? name, glyph: createGlyphs(palette.ink) };
}
