/** A manifest in a backup has not come from the sandbox. Only these fields, as plain data, get in. */
import * as v from "valibot";
import { CHANNELS, defineSound, WAVES } from "../../../core/frame/sound.ts";
import { defineSprite } from "../../../core/frame/sprite.ts";
import type { Plugin } from "../../../core/plugin.ts";
import type { GuestPlugin } from "../../../core/sandbox/sandbox.ts";
import { FILE_NAME } from "../../../core/share/parcel.ts";

const text = v.optional(v.string());
const flag = v.optional(v.boolean());
const amount = v.pipe(v.number(), v.finite());
const words = v.array(v.string());
const name = v.pipe(v.string(), v.regex(/^[a-z][a-z\d]*(-[a-z\d]+)*$/));
const file = v.pipe(v.string(), v.regex(FILE_NAME));
const palette = v.record(v.string(), v.string());
const neighbours = v.optional(v.array(v.union([v.string(), v.object({ name })])));

const KNOB = v.union([
  v.object({ default: v.string(), choices: words, help: text }),
  v.object({
    default: amount,
    min: amount,
    max: amount,
    step: v.optional(amount),
    unit: text,
    help: text,
  }),
]);

const PRESET = v.object({
  title: text,
  help: text,
  tuning: v.record(v.string(), v.union([amount, v.string()])),
});

const ACTION = v.object({
  label: text,
  keys: v.optional(words),
  secondKeys: v.optional(words),
  buttons: v.optional(v.array(amount)),
  touch: v.optional(v.picklist(["button", "anywhere", "none"])),
});

const SPRITE = madeBy(
  v.object({ name: text, palette, pixels: words, scale: amount }),
  defineSprite,
);

const SOUND = madeBy(
  v.object({
    name: v.string(),
    wave: v.picklist(WAVES),
    channel: v.picklist(CHANNELS),
    pitch: v.array(amount),
    slide: amount,
    seconds: amount,
    volume: amount,
    vibrate: amount,
  }),
  defineSound,
);

const SKIN = v.object({
  name: v.string(),
  title: text,
  description: text,
  basedOn: text,
  palette: v.optional(palette),
  sprites: v.optional(v.array(SPRITE)),
  sounds: v.optional(v.array(SOUND)),
});

const FIELDS = {
  name,
  title: text,
  description: text,
  author: text,
  version: text,
  revision: v.optional(amount),
  cosmetic: flag,
  pointer: flag,
  raceable: flag,
  field: v.optional(v.object({ w: amount, h: amount })),
  after: neighbours,
  before: neighbours,
  requires: v.optional(v.array(v.lazy(() => MANIFEST))),
  actions: v.optional(v.record(v.string(), ACTION)),
  tuning: v.optional(v.record(v.string(), KNOB)),
  presets: v.optional(v.record(v.string(), PRESET)),
  adds: v.optional(v.array(v.object({ slot: v.literal("skin"), value: SKIN }))),
};

const MANIFEST: v.GenericSchema<unknown, Plugin> = v.object(FIELDS);

export const GUEST_PLUGIN: v.GenericSchema<unknown, GuestPlugin> = v.object({
  ...FIELDS,
  guest: v.object({ file, source: v.string() }),
  imports: v.array(file),
});

/** Makes an asset afresh, so that it meets the engine's limits on size and loudness. */
function madeBy<Source, Asset>(
  schema: v.GenericSchema<unknown, Source>,
  define: (source: Source) => Asset,
) {
  const make = v.rawTransform<Source, Asset>(({ dataset, addIssue, NEVER }) => {
    try {
      return define(dataset.value);
    } catch {
      addIssue();
      return NEVER;
    }
  });
  return v.pipe(schema, make);
}
