/** What the player has chosen. Each setting is stored by itself, and only if it is not the default. */
import { batch } from "@preact/signals";
import * as v from "valibot";
import { t } from "../../languages/mod.ts";
import { type BackedUpKind, type LocalStore, mergeEach } from "./storage/mod.ts";

interface Setting<Value> extends BackedUpKind<Value> {
  readonly fallback: Value;
}

const describe = (count: number) =>
  t("{count, plural, one {# setting} other {# settings}}", { count });

/** In a restore, this device's choice stands. `depth` levels of names in it merge one by one. */
function setting<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  fallback: NoInfer<Value>,
  depth = 0,
): Setting<Value> {
  const merge = mergeEach<Value>((ours, theirs) => overlay(theirs, ours, depth));
  return { key: `settings/${name}`, schema, fallback, describe, merge };
}

const byName = <Value>(schema: v.GenericSchema<unknown, Value>) => v.record(v.string(), schema);
const keyList = v.optional(v.array(v.string()));

const DECLARED = {
  volume: setting("volume", v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.7),
  muted: setting("muted", v.boolean(), false),
  music: setting("music", v.boolean(), true),
  /** Whether a sound announces each obstacle. */
  cues: setting("cues", v.boolean(), false),
  vibration: setting("vibration", v.boolean(), true),
  /** A language's tag, or empty to follow the device. */
  language: setting("language", v.string(), ""),
  /** A skin's name, or empty for none. */
  skin: setting("skin", v.string(), ""),
  motion: setting("motion", v.picklist(["device", "reduced", "full"]), "device"),
  /** Puts the touch buttons under the right thumb. */
  swapSides: setting("swapSides", v.boolean(), false),
  /** Whether the debug tools are open. */
  debug: setting("debug", v.boolean(), false),
  /** By game, then by action: the keys that replace the declared ones. */
  keys: setting("keys", byName(byName(v.object({ keys: keyList, secondKeys: keyList }))), {}, 2),
  /** The chosen preset of each game. */
  presets: setting("presets", byName(v.string()), {}, 1),
  /** Plugins that have been switched on or off. The rest are as their game lists them. */
  mods: setting("mods", byName(v.boolean()), {}, 1),
  /** By plugin, then by key: values laid over the preset. */
  tuning: setting("tuning", byName(byName(v.union([v.number(), v.string()]))), {}, 2),
};

export type Settings = {
  readonly [Key in keyof typeof DECLARED]: typeof DECLARED[Key]["fallback"];
};

export const SETTINGS: { readonly [Key in keyof Settings]: Setting<Settings[Key]> } = DECLARED;

export interface SettingsStore {
  get<Key extends keyof Settings>(key: Key): Settings[Key];
  set(changes: Partial<Settings>): void;
}

/** Each choice of `motion`, as a stage takes it. */
export const REDUCED_MOTION = { device: undefined, reduced: true, full: false };

/** The settings that a speaker takes. */
export function soundOf({ get }: SettingsStore) {
  return {
    volume: get("volume"),
    muted: get("muted"),
    music: get("music"),
    cues: get("cues"),
    vibration: get("vibration"),
  };
}

export function openSettings(store: LocalStore): SettingsStore {
  return {
    get: (name) => store.read(SETTINGS[name]) ?? SETTINGS[name].fallback,
    set(changes) {
      const kinds: Record<string, Setting<unknown>> = SETTINGS;
      batch(() => {
        for (const [name, value] of Object.entries(changes)) {
          const isDefault = JSON.stringify(value) === JSON.stringify(kinds[name].fallback);
          store.write(kinds[name], isDefault ? undefined : value);
        }
      });
    },
  };
}

function overlay<Value>(under: Value, over: Value | undefined, depth: number): Value {
  if (!depth || !under || !over) return over ?? under;
  const below = new Map(Object.entries(under));
  const merged = Object.entries(over)
    .map(([name, value]) => [name, overlay(below.get(name), value, depth - 1)]);
  return { ...under, ...Object.fromEntries(merged) };
}
