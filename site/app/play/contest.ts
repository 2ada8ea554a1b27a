/** A contest gives the cabinet's runs a course, a mark to beat, and words for the result. */
import type { Replay } from "../../../core/replay/replay.ts";
import type { Summary } from "../../../core/run.ts";
import type { Setup } from "../../../core/setup.ts";
import type { Seat } from "../../../core/stage/mod.ts";
import type { Card } from "../boot/card.ts";
import type { Rules } from "../storage/records.ts";
import type { Offer } from "./notice.ts";

export interface Contest {
  /** The `rulesKey` that it is held under. While other rules are chosen, it is off. */
  readonly key: string;
  /** Asked afresh for each run. */
  round(): Round;
}

export interface Round {
  readonly seed: number;
  /** The date, if this is a daily course. */
  readonly daily?: string;
  /** In place of the game's title. */
  readonly opening: Card;
  /** Whether its start card has waited so long that a new round must take its place. */
  isOutdated?(): boolean;
  /** In place of the best score. */
  mark(): string;
  /** Settles what a rules key leaves open: the plugins' order and their revisions. */
  arrange?(setup: Setup): Setup;
  ghost?(): Promise<Seat>;
  /** Told the result, once. What it gives stands in for the usual words and buttons. */
  judge(ending: Ending): { readonly card?: Card; readonly offers?: readonly Offer[] };
}

/** How a run ended. */
export interface Ending {
  readonly rules: Rules;
  readonly summary: Summary;
  readonly replay: Replay;
  /** Not if a plugin failed or bent the result, or if the run was slowed or stepped. */
  readonly counts: boolean;
}
