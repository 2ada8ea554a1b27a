/**
 * Whether a runner mod is beatable, for `dino check` and the Workshop. `inside/` is the search,
 * which runs in the sandbox. This file sets its terms, and puts its result into words.
 * @module
 */
import { describeFault, type Fault, TICKS_PER_SECOND } from "../../../core/kernel/mod.ts";
import { makeReplay, type Replay } from "../../../core/replay/mod.ts";
import type { Sandbox, SearchResult } from "../../../core/sandbox/mod.ts";
import { forSandbox, type RunSetup } from "../../session/mod.ts";

export const SEARCHED_GAME = "runner";
export const SEARCH_SECONDS = 30;
/** The classic course is at top speed well before this. */
const COURSE_MINUTES = 3;

export interface Beatability {
  readonly answer: "yes" | "no" | "undecided";
  /** Whole sentences, to follow the answer. */
  readonly grounds: string;
  /** The longest run that was found, if it came to an end. */
  readonly replay?: Replay;
  /** A plugin failed during the search, which fails the check. */
  readonly fault?: Fault;
}

/**
 * Searches the course of the setup's seed, which must have passed the sandbox's checks. Once the
 * signal is aborted, it is undecided.
 */
export async function searchBeatable(
  sandbox: Sandbox,
  setup: RunSetup,
  signal: AbortSignal,
): Promise<Beatability> {
  const result = await sandbox.judge(
    forSandbox(setup),
    COURSE_MINUTES * 60 * TICKS_PER_SECOND,
    signal,
  );
  const { answer, tick, line, fault } = result;
  const replay = line && makeReplay({
    setup,
    library: setup.library,
    recording: line.recording,
    summary: { tick, score: line.score },
    fault,
  });
  return {
    answer: answer === "hidden-state" ? "undecided" : answer,
    grounds: explain(result, setup.seed, signal.aborted),
    replay,
    ...fault && { fault },
  };
}

function explain(
  { answer, tick, line, fault }: SearchResult,
  seed: number,
  timeUp: boolean,
): string {
  const when = `tick ${tick} (${(tick / TICKS_PER_SECOND).toFixed(1)} s)`;
  if (fault) return `On seed ${seed}: ${describeFault(fault)}`;
  if (answer === "yes") return `A bot survives ${COURSE_MINUTES} minutes on seed ${seed}.`;
  if (answer === "hidden-state") return 'It keeps state outside "state", so it is not judged.';
  if (answer === "no") {
    return `On seed ${seed}, nothing gets past ${when}. ` +
      "Every way to play was tried, at ten moves a second.";
  }
  if (!line) return `On seed ${seed}, time ran out at ${when}.`;
  const doubt = timeUp ? " in the time allowed" : ", though there may be one";
  return `On seed ${seed}, no way past ${when} was found${doubt}.`;
}
