/** What the cabinet needs from the app around it. */
import type { Wardrobe } from "../../../core/assets/mod.ts";
import type { Fault } from "../../../core/kernel/fault.ts";
import type { BrowserSpeaker } from "../../../core/platform/browser/speaker.ts";
import type { Replay } from "../../../core/replay/replay.ts";
import type { Guest } from "../../../core/sandbox/sandbox.ts";
import type { Launcher } from "../launch.ts";
import type { LocalStore } from "../storage/local.ts";
import type { SettingsStore } from "../storage/settings.ts";
import type { Ending } from "./contest.ts";
import type { Offer } from "./notice.ts";

export interface Fittings {
  readonly store: LocalStore;
  readonly settings: SettingsStore;
  readonly speaker: BrowserSpeaker;
  readonly wardrobe: Wardrobe;
  readonly launcher: Launcher;
  /** Each guest that a run's guests may import. */
  library(): readonly Guest[];
  /** The buttons for the game-over card. */
  offersAfter(ending: Ending): readonly Offer[];
  onFault(fault: Fault): void;
  /** Follows `onFault` when that has ended a run, with the replay that reproduces it. */
  onFailedRun?(fault: Fault, replay: Replay): void;
  /** A restart could not start its run. */
  onFailure(error: unknown): void;
  onMute(): void;
}
