/** What `Sandbox.judge` reports. The search knows the game, and comes with the runtime bundle. */
import type { Fault } from "../kernel/fault.ts";
import type { InputChange } from "../kernel/input.ts";
import type { Setup } from "../setup.ts";

export const ANSWERS = ["yes", "no", "undecided", "hidden-state"] as const;

export interface SearchResult {
  readonly answer: typeof ANSWERS[number];
  /** How far the longest line went. */
  readonly tick: number;
  /** That line, if the run ended there. */
  readonly line?: { readonly recording: readonly InputChange[]; readonly score: number };
  /** What ended it, if a plugin failed. */
  readonly fault?: Fault;
}

/**
 * Asks whether a run can last for this many ticks. It yields what it would say if it were stopped
 * now. `load` evaluates the guests afresh.
 */
export type Search = (load: () => Setup, ticks: number) => Generator<SearchResult, SearchResult>;
