/** What `Sandbox.check` reports. The experiments themselves come with the runtime bundle. */
import type { Fault } from "../kernel/fault.ts";
import type { InputChange } from "../kernel/input.ts";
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
  "not-finite",
  "slow",
] as const;

export interface Finding {
  readonly kind: typeof FINDING_KINDS[number];
  readonly plugin: string;
  /** Whole sentences that name the plugin, the cause and the remedy. */
  readonly message: string;
  /** Only on its way out of the sandbox: the host has the source, and puts it in plainer words. */
  readonly fault?: Fault;
}

/** Seconds of processor time that a check may take, unless its caller says otherwise. */
export const CHECK_SECONDS = 10;

/** A plugin is slow by this many timed ticks in a row, so that one long tick is forgiven. */
export const SLOW_SAMPLES = 12;

/** What to play. */
export interface CheckTerms {
  /** How far the long run should go. */
  readonly ticks?: number;
  /** Someone's own play, to check first. */
  readonly recording?: { readonly changes: readonly InputChange[]; readonly ticks: number };
  /** Times more ticks, and the same run without its guests. */
  readonly compareCost?: boolean;
}

export interface CheckOptions extends CheckTerms {
  /** Of processor time. A heavy plugin is played less far, to fit. */
  readonly seconds?: number;
  readonly signal?: AbortSignal;
  /** Called many times a second. */
  onProgress?(progress: CheckProgress): void;
  /** Called once, as soon as the opening ticks have been timed. */
  onCost?(cost: Cost): void;
}

export interface CheckProgress {
  readonly stage: typeof STAGES[number];
  /** Of the run that is being played. */
  readonly tick: number;
}

export const STAGES = ["timing", "playing", "comparing"] as const;
export const SIDES = ["with guests", "without guests"] as const;

/** Where the check hands back to the host, which has the clock. */
export interface CheckPause extends CheckProgress {
  /** All that it did since the pause before was one tick and its picture, on this side. */
  readonly timed?: typeof SIDES[number];
}

/** A colour that a run used, and that may be one that cannot be read. */
export interface UsedColour {
  readonly colour: string;
  /** `file:line` of the pen's call, or empty. */
  readonly place: string;
  /** It is a value in a skin's palette. */
  readonly inSkin?: boolean;
}

/** More than CSS has names for. */
export const MAX_USED_COLOURS = 256;

/** What the experiments found, and how far they got. */
export interface CheckOutcome {
  /** Empty when all is well. One mistake can hide the next, so check again after a fix. */
  readonly findings: readonly Finding[];
  /** How many different ticks of play were checked. */
  readonly ticks: number;
  /** None of these fails a check. */
  readonly colours?: readonly UsedColour[];
  /** The longest run, and what stopped it. */
  readonly furthest?: {
    readonly tick: number;
    readonly score: number;
    readonly stop: typeof STOPS[number];
  };
}

export const STOPS = ["game over", "last tick", "time"] as const;

/** Milliseconds for one tick and its picture. */
export interface Cost {
  readonly ms: number;
  /** Without the guests. It is never more than `ms`. */
  readonly baselineMs?: number;
}

export interface CheckReport extends CheckOutcome {
  readonly cost: Cost;
}

export interface CheckSubject extends CheckTerms {
  /** Gives the setup with its guests evaluated afresh, so that no two runs share a variable. */
  load(): Setup;
  /** The names of the plugins to check. The rest are trusted. */
  readonly suspects: readonly string[];
  /** Told whose turn it is in each run, for a watchdog. */
  readonly onTurn?: RunWatchers["onTurn"];
  /** How much of the time allowed had gone at the last pause, from 0 to 1 and beyond. */
  timeUsed?(): number;
}

/** Yields nothing after each tick, so that the time limit can tell slow from stuck. */
export type Check = (subject: CheckSubject) => Generator<CheckPause | void, CheckOutcome>;
