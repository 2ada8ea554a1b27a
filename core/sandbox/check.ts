/** What `Sandbox.check` reports. The experiments themselves come with the runtime bundle. */
import type { RunWatchers } from "../run.ts";
import type { Setup } from "../setup.ts";

export const FINDING_KINDS = [
  "fault",
  "not-plain-data",
  "not-deterministic",
  "draw-changes-state",
  "cosmetic-changes-rules",
  "hidden-state",
  "mistyped-direction",
] as const;

export interface Finding {
  readonly kind: typeof FINDING_KINDS[number];
  readonly plugin: string;
  /** Whole sentences that name the plugin, the cause and the remedy. */
  readonly message: string;
}

export interface CheckReport {
  /** Empty when all is well. One mistake can hide the next, so check again after a fix. */
  readonly findings: readonly Finding[];
  /** How many different ticks of play were checked. */
  readonly ticks: number;
}

export interface CheckSubject {
  /** Gives the setup with its guests evaluated afresh, so that no two runs share a variable. */
  load(): Setup;
  /** The names of the plugins to check. The rest are trusted. */
  readonly suspects: readonly string[];
  /** Told whose turn it is in each run, for a watchdog. */
  readonly onTurn?: RunWatchers["onTurn"];
}

/** Yields after each tick, so that the time limit can tell slow from stuck. */
export type Check = (subject: CheckSubject) => Generator<void, CheckReport>;
