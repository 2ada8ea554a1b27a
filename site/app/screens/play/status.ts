/** The play screen as its buttons see it, and what it asks of the page that it is in. */
import type { ReadonlySignal } from "@preact/signals";
import type { SkinCache } from "../../../../core/assets/mod.ts";
import type { Fault } from "../../../../core/kernel/mod.ts";
import type { Replay } from "../../../../core/replay/mod.ts";
import type { Phase } from "../../../../core/stage/mod.ts";
import type { Playing } from "../../state/mod.ts";
import type { Attempt } from "./attempt.ts";
import type { Result } from "./result.ts";

/** Where an attempt stands, as the screen last heard. It has a result once it is over. */
export interface Status {
  readonly attempt: Attempt;
  readonly phase: Phase;
  readonly result?: Result;
}

export interface PlayScreen {
  readonly status: ReadonlySignal<Status | undefined>;
  restart(): Promise<void>;
  /** Whether a press at this time was meant for the run that has just ended. */
  isTooSoon(timeMs: number): boolean;
}

/** What differs between the whole app and an exported game. */
export interface PlayHost {
  showButtons(screen: PlayScreen): void;
  /** Listens for keys of its own, after the game has had them. */
  watchKeys?(skinCache: SkinCache): void;
  /** A plugin has failed in mid-run. With a `replay`, the run that it ended has been recorded. */
  reportFault(playing: Playing, fault: Fault, replay?: Replay): void;
  /** A run could not start. */
  recover(playing: Playing, error: unknown): Promise<void>;
}
