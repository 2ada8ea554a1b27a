/** What the player has chosen. Each setting is stored by itself, and missing ones have defaults. */
import type { LocalStore } from "./local.ts";

export interface Settings {
  /** Puts the touch buttons under the right thumb. */
  swapSides: boolean;
  /** The chosen preset of each game. */
  presets: Record<string, string>;
}

const DEFAULTS: Settings = { swapSides: false, presets: {} };

export interface SettingsStore {
  get<Key extends keyof Settings>(key: Key): Settings[Key];
  set<Key extends keyof Settings>(key: Key, value: Settings[Key]): void;
}

export function openSettings(store: LocalStore): SettingsStore {
  return {
    get<Key extends keyof Settings>(key: Key) {
      const fits = (value: unknown): value is Settings[Key] =>
        value !== null && typeof value === typeof DEFAULTS[key];
      return store.read(`settings/${key}`, fits) ?? DEFAULTS[key];
    },
    set: (key, value) => store.write(`settings/${key}`, value),
  };
}
