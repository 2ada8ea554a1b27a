/** What each screen is given: the player's things, and the ways to change what is on the stage. */
import type { Wardrobe } from "../../core/assets/mod.ts";
import type { Replay } from "../../core/replay/replay.ts";
import type { Parcel } from "../../core/share/mod.ts";
import type { Booted } from "./boot/mod.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Launcher } from "./launch.ts";
import type { Library } from "./library/mod.ts";
import type { Cabinet } from "./play/mod.ts";
import type { Notify } from "./play/notice.ts";
import type { LocalStore } from "./storage/local.ts";
import type { Rules } from "./storage/records.ts";
import type { Settings, SettingsStore } from "./storage/settings.ts";
import type { Visit } from "./visit.ts";

export interface Arcade {
  readonly booted: Booted;
  readonly store: LocalStore;
  readonly settings: SettingsStore;
  readonly library: Library;
  readonly launcher: Launcher;
  readonly notify: Notify;
  readonly cabinet: Cabinet;
  readonly wardrobe: Wardrobe;
  readonly replays: ReplayActions;
  catalogue(): Catalogue;
  /** What is on the stage. The game is the first plugin. */
  readonly rules: Rules;
  /** Why the last choice did not hold, for a menu to show, since it covers the notices. */
  trouble?: string;
  /** Told whenever a choice is made, and again once it has taken effect. */
  onChange?(): void;
  /** Saves settings and applies them. A change to the rules starts a new run. */
  choose(changes: Partial<Settings>): Promise<void>;
  pickGame(game: string, race: boolean): Promise<void>;
  /** Shows what someone has sent, and offers to play it or keep it. It reports its own errors. */
  receive(parcel: Parcel | Replay): Promise<void>;
  /** Starts a visit, or with none goes back to one's own choices. */
  visit(visit?: Visit): Promise<void>;
}

/** What can be done with a replay. Each reports its own errors. */
export interface ReplayActions {
  watch(replay: Replay): void;
  /** Saves its file, and tells how that went. */
  save(replay: Replay, tell: Notify): void;
  /** Opens the share sheet on a challenge. */
  share(replay: Replay): void;
  /** Races the ghost of one of the player's own runs. */
  race(replay: Replay): void;
}
