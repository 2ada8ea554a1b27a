/** Reads the debug tools in one way, whether the run is in this thread or in the sandbox. */
import type { Plugin } from "../plugin.ts";
import type { Run } from "../run.ts";
import type { HostedRun } from "../stage/hosted.ts";
import { type DebugOptions, type DebugTotals, readDebugTools } from "./tools.ts";
import { createMeter } from "./meter.ts";

/** The options apply from the run's next step or frame. A run that has failed may not answer. */
export type DebugReader = (options: DebugOptions) => Promise<DebugTotals | undefined>;

/** `debug` is the debug plugin, which the sandbox has a copy of. */
export function createDebugReader(
  run: HostedRun & { readonly examine?: DebugReader },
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
