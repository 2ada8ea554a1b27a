/** Playing what someone has sent, just as they set it up, and leaving one's own choices untouched. */
import type { GuestPlugin } from "../../core/sandbox/sandbox.ts";
import type { Contest } from "./play/contest.ts";
import type { Settings, SettingsStore } from "./storage/settings.ts";

export interface Visit {
  readonly game: string;
  readonly guests: readonly GuestPlugin[];
  readonly seed?: number;
  /** A race against a ghost, or the daily course. */
  readonly contest?: Contest;
  /** These stand in for the stored settings, and take any change to them, until the visit ends. */
  readonly choices: Pick<Settings, "mods" | "tuning" | "presets"> & Partial<Settings>;
}

/** The stored settings, as seen through the visit that is under way, if any is. */
export function throughVisit(stored: SettingsStore, visit: () => Visit | undefined): SettingsStore {
  return {
    get(key) {
      const choices: Partial<Settings> | undefined = visit()?.choices;
      return choices?.[key] ?? stored.get(key);
    },
    set(changes) {
      const choices = visit()?.choices ?? {};
      for (const [key, value] of Object.entries(changes)) {
        if (key in choices) Object.assign(choices, { [key]: value });
        else stored.set({ [key]: value });
      }
    },
  };
}
