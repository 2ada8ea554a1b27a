/** What the player has chosen. Each setting is stored by itself, and only if it is not the default. */
import * as v from "valibot";
import type { LocalStore } from "./storage/local.ts";

const keyList = v.optional(v.array(v.string()));

const SCHEMA = {
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  muted: v.boolean(),
  music: v.boolean(),
  /** Whether a sound announces each obstacle. */
  cues: v.boolean(),
  vibration: v.boolean(),
  /** A skin's name, or empty for none. */
  skin: v.string(),
  motion: v.picklist(["device", "reduced", "full"]),
  /** Puts the touch buttons under the right thumb. */
  swapSides: v.boolean(),
  /** Whether the debug tools are open. */
  debug: v.boolean(),
  /** By game, then by action: the keys that replace the declared ones. */
  keys: v.record(
    v.string(),
    v.record(v.string(), v.object({ keys: keyList, secondKeys: keyList })),
  ),
  /** The chosen preset of each game. */
  presets: v.record(v.string(), v.string()),
  /** Plugins that have been switched on or off. The rest are as their game lists them. */
  mods: v.record(v.string(), v.boolean()),
  /** By plugin, then by key: values laid over the preset. */
  tuning: v.record(v.string(), v.record(v.string(), v.union([v.number(), v.string()]))),
};

export type Settings = { readonly [Key in keyof typeof SCHEMA]: v.InferOutput<typeof SCHEMA[Key]> };

const DEFAULTS: Settings = {
  volume: 0.7,
  muted: false,
  music: true,
  cues: false,
  vibration: true,
  skin: "",
  motion: "device",
  swapSides: false,
  debug: false,
  keys: {},
  presets: {},
  mods: {},
  tuning: {},
};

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
    get<Key extends keyof Settings>(key: Key) {
      const fits = (value: unknown): value is Settings[Key] => v.is(SCHEMA[key], value);
      return store.read(`settings/${key}`, fits) ?? DEFAULTS[key];
    },
    set(changes) {
      const defaults: Record<string, unknown> = DEFAULTS;
      for (const [key, value] of Object.entries(changes)) {
        const isDefault = JSON.stringify(value) === JSON.stringify(defaults[key]);
        store.write(`settings/${key}`, isDefault ? undefined : value);
      }
    },
  };
}
