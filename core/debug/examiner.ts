/** One door to the debug tools, for a run in this thread and for one in the sandbox. */
import type { Plugin } from "../plugin.ts";
import type { Run } from "../run.ts";
import type { SandboxedRun } from "../sandbox/sandbox.ts";
import type { HostedRun } from "../stage/hosted.ts";
import { examine, type Findings, type Wish } from "./examine.ts";
import { createMeter } from "./meter.ts";

/** The wish holds from the run's next step or picture on. A run that has failed may not answer. */
export type Examiner = (wish: Wish) => Promise<Findings | undefined>;

/** `debug` is the debug plugin, which the sandbox has a copy of. */
export function createExaminer(
  run: HostedRun & Partial<Pick<SandboxedRun, "examine">>,
  debug: Plugin,
  nowMs: () => number,
): Examiner | undefined {
  return run.local ? examineHere(run.local, debug, nowMs) : run.examine;
}

function examineHere(run: Run, debug: Plugin, nowMs: () => number): Examiner {
  const { turn, spentMs } = createMeter(nowMs);
  return (wish) =>
    Promise.resolve({ ...examine(run, debug, wish, turn), spentMs: Object.fromEntries(spentMs) });
}
