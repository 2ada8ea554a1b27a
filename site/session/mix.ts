/** What you play: one plain value, which a link, the device and the Workshop all hold alike. */
import type { GuestPlugin } from "../../core/guest.ts";
import type { Saves } from "../../core/saves.ts";
import type { Tuning } from "../../core/setup.ts";

/** A game's plain mix is `{ game }`, and nothing else. */
export interface Mix {
  readonly game: string;
  /** One of the game's presets. Default: its first. */
  readonly mode?: string;
  /** The plugins that are on besides the game's usual ones, in list order. */
  readonly mods?: readonly string[];
  /** Those of the game's usual plugins that are off. */
  readonly without?: readonly string[];
  /** Values that lie over the mode's. */
  readonly tuning?: Tuning;
  /** `""` is the game's own look. Without one, the host decides. */
  readonly skin?: string;
  /** Without one, each run has a new course. */
  readonly seed?: number;
  /**
   * Each guest that it names, and each that those import, so that the mix needs nothing but the
   * app. A guest stands in for a built-in plugin of the same name.
   */
  readonly guests?: readonly GuestPlugin[];
  /** To play a recorded run's rules: the revision of each plugin. Default: the latest. */
  readonly revisions?: Readonly<Record<string, number>>;
  /** To play a recorded run's rules: the saves that it started from. */
  readonly saves?: Saves;
}
