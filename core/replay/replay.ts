/** A replay: all that it takes to play a run again, and what that run is said to earn. */
import { type Guest, hasSave, isGuest } from "../guest.ts";
import type { Fault } from "../kernel/fault.ts";
import type { InputChange } from "../kernel/input.ts";
import type { Saves } from "../kernel/save.ts";
import type { Summary } from "../run.ts";
import { planRun, type Setup, type Tuning } from "../setup.ts";
import { type Track, tracksOf } from "./tracks.ts";

/** The latest. A replay that the first release can play is still written as version 1. */
export const REPLAY_VERSION = 2;
export const MAX_REPLAY_HOURS = 12;
export const MAX_REPLAY_TICKS = MAX_REPLAY_HOURS * 60 * 60 * 60;

/** Plain data, as its file holds it. It has no hash, so that plugins can gain state. */
export interface Replay {
  readonly version: 1 | typeof REPLAY_VERSION;
  readonly game: string;
  readonly seed: number;
  /** The claim: this score, rounded down, after this many ticks. */
  readonly score: number;
  readonly ticks: number;
  /** The UTC date, as `2031-04-30`, if it says that it is that day's course. Nothing proves this. */
  readonly daily?: string;
  /** The score of the challenge that it answers. Nothing proves this, and older apps pass over it. */
  readonly answers?: number;
  /** Each rule plugin, in list order. */
  readonly plugins: readonly ReplayPlugin[];
  /** Each rule plugin's whole tuning, so that a later change of defaults changes nothing. */
  readonly tuning: Tuning;
  /** From version 2: the stored save that each rule plugin started from, if any had one. */
  readonly saves?: Saves;
  /** The source of each guest in `plugins`, and of each guest that those import. */
  readonly guests: readonly Guest[];
  /** One for each player, up to the last who did anything. */
  readonly inputs: readonly Track[];
}

export interface ReplayPlugin {
  readonly name: string;
  readonly revision: number;
  /** For a guest, its file in `guests`. */
  readonly file?: string;
}

/** A run that has finished, failed or been stopped. */
export interface PlayedRun {
  /** Guests are in it as their manifests. Cosmetic plugins may be, and are left out. */
  readonly setup: Setup;
  /** Guests that the setup's guests may import. Only those that they do import are kept. */
  readonly library?: readonly Guest[];
  readonly recording: readonly InputChange[];
  readonly summary: Pick<Summary, "tick" | "score">;
  /** What ended it, if a plugin failed. The replay then runs up to that tick. */
  readonly fault?: Fault;
  readonly daily?: string;
  readonly answers?: number;
}

export function makeReplay(run: PlayedRun): Replay {
  const { setup, library = [], recording, summary, fault, daily, answers } = run;
  const { game, actions, tuning } = planRun(setup);
  const rules = setup.plugins.filter(({ cosmetic }) => !cosmetic);
  const ticks = Math.max(summary.tick, fault?.tick ?? 0);

  const needed = new Set(rules.filter(isGuest).flatMap((it) => [...it.imports, it.guest.file]));
  const known = [...library, ...setup.plugins.filter(isGuest).map(({ guest }) => guest)];
  const sources = new Map(
    known.map(({ file, source, files }) => [file, { file, source, ...files?.length && { files } }]),
  );
  const saves = Object.entries(setup.saves ?? {})
    .filter(([name]) => rules.some((plugin) => plugin.name === name && hasSave(plugin)));

  return {
    version: saves.length ? REPLAY_VERSION : 1,
    game,
    seed: setup.seed,
    score: summary.score,
    ticks,
    ...daily && { daily },
    ...answers !== undefined && { answers },
    plugins: rules.map((plugin) => ({
      name: plugin.name,
      revision: setup.revisions?.[plugin.name] ?? plugin.revision ?? 1,
      ...isGuest(plugin) && { file: plugin.guest.file },
    })),
    tuning,
    ...saves.length > 0 && { saves: Object.fromEntries(saves) },
    guests: [...needed].flatMap((file) => sources.get(file) ?? []),
    inputs: tracksOf(recording.filter(({ tick }) => tick <= ticks), Object.keys(actions)),
  };
}
