/** One door to the debug tools, for a run in this thread and for one in the sandbox. */
import type { Plugin } from "../plugin.ts";
import type { Run } from "../run.ts";
import type { SandboxedRun } from "../sandbox/sandbox.ts";
import type { HostedRun } from "../stage/hosted.ts";
import { type DebugOptions, type DebugTotals, readDebugTools } from "./tools.ts";
import { createMeter } from "./meter.ts";

/** The wish holds from the run's next step or picture on. A run that has failed may not answer. */
export type DebugReader = (options: DebugOptions) => Promise<DebugTotals | undefined>;

/** `debug` is the debug plugin, which the sandbox has a copy of. */
export function createDebugReader(
  run: HostedRun & Partial<Pick<SandboxedRun, "examine">>,
  debug: Plugin,
  nowMs: () => number,
): DebugReader | undefined {
  return run.local ? readHere(run.local, debug, nowMs) : run.examine;
}

function readHere(run: Run, debug: Plugin, nowMs: () => number): DebugReader {
  const { turn, spentMs } = createMeter(nowMs);
  return (options) =>
    Promise.resolve({
      ...readDebugTools(run, debug, options, turn),
      spentMs: Object.fromEntries(spentMs),
    });
}
