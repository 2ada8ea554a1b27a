/** The play screen, as its buttons see it. */
import type { ReadonlySignal } from "@preact/signals";
import type { Phase } from "../../../../core/stage/mod.ts";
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
