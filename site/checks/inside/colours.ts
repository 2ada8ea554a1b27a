/** Notes the colours that a check's runs use, and where. Only the host has the parser to judge them. */
import * as F from "../../../core/frame/frame.ts";
import { PALETTE } from "../../../core/frame/palette.ts";
import { type Skin, skin } from "../../../core/frame/skin.ts";
import { readThrown } from "../../../core/kernel/fault.ts";
import type { Plugin } from "../../../core/plugin.ts";
import { MAX_USED_COLOURS, type UsedColour } from "../../../core/sandbox/check.ts";

/** A plugin may work out a new one of these for each tick, and all can be read. */
const PLAINLY_READABLE =
  /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$|^(rgba?|hsla?|hwb|oklch)\((-?[\d.]+(e-\d+)?%?([ ,/]+|(?=\)))){3,4}\)$/i;
const MAX_COLOUR_LENGTH = 100;

export interface ColourWatch {
  readonly used: readonly UsedColour[];
  /** `redraw` draws the same tick into another frame. It is called only for a new colour. */
  look(frame: F.Frame, redraw: (frame: F.Frame) => void): void;
}

export function watchColours(plugins: readonly Plugin[], suspects: readonly string[]): ColourWatch {
  const used: UsedColour[] = [];
  const known = new Set(Object.keys(PALETTE));
  const isNew = (colour: unknown): colour is string =>
    typeof colour === "string" && !known.has(colour) && used.length < MAX_USED_COLOURS &&
    colour.length <= MAX_COLOUR_LENGTH && !PLAINLY_READABLE.test(colour);

  function note(colour: unknown, place = ""): void {
    if (!isNew(colour)) return;
    known.add(colour);
    used.push({ colour, place });
  }

  for (const { palette } of plugins.flatMap(skinsOf)) {
    for (const name of Object.keys(palette ?? {})) known.add(name);
  }
  for (const each of plugins.filter(({ name }) => suspects.includes(name)).flatMap(skinsOf)) {
    for (const colour of Object.values(each.palette ?? {})) {
      if (PLAINLY_READABLE.test(colour) || used.length >= MAX_USED_COLOURS) continue;
      used.push({ colour, place: "", inSkin: true });
    }
    each.sprites?.flatMap(coloursOf).forEach((colour) => note(colour));
  }

  return {
    used,
    look(frame, redraw) {
      const { commands, strings, length, assets } = frame;
      assets.flatMap(coloursOf).forEach((colour) => note(colour));
      const fresh = new Set<string>();
      for (let at = 0; at < length; at += F.STRIDE) {
        const shape = commands[at + F.SHAPE];
        if (shape >= F.SPRITE) continue;
        const colour = strings[commands[at + F.PAINT]];
        // A clip has no colour, and nor has the end of a tint.
        if (known.has(colour) || (shape >= F.CLIP && !colour)) continue;
        if (isNew(colour)) fresh.add(colour);
      }
      if (!fresh.size) return;
      const places = findPlaces(fresh, redraw);
      for (const colour of fresh) note(colour, places.get(colour));
    },
  };
}

/** The pen writes a colour into the frame while the line that chose it is still on the stack. */
function findPlaces(colours: ReadonlySet<string>, redraw: (frame: F.Frame) => void) {
  const places = new Map<string, string>();
  const strings = new Proxy<string[]>([], {
    set(list, key, text) {
      if (colours.has(text) && !places.has(text)) places.set(text, readThrown(new Error()).place);
      return Reflect.set(list, key, text);
    },
  });
  redraw({ ...F.createFrame(), strings });
  return places;
}

function skinsOf({ adds = [] }: Plugin): Skin[] {
  const isSkin = (addition: { slot: string }): addition is ReturnType<typeof skin> =>
    addition.slot === skin.slot;
  return adds.filter(isSkin).map(({ value }) => value);
}

/** An asset may be hand-made, and is checked only as it leaves the sandbox. */
function coloursOf(asset: F.Asset | string | undefined): unknown[] {
  if (typeof asset !== "object" || !asset) return [asset];
  if ("palette" in asset) return Object.values(asset.palette ?? {});
  if ("colours" in asset) return [asset.colours].flat();
  if (!("tiles" in asset)) return [];
  return Object.values(asset.tiles ?? {}).flatMap((tile) => coloursOf(tile?.look));
}
