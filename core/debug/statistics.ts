/** Turns two samples of running totals into the figures that people read. */
import type { DebugTotals } from "./tools.ts";

/** Where the host and its runs stand at one moment. */
export interface Sample {
  /** Pictures shown so far. */
  readonly frame: number;
  /** Of those, the ones that followed another with no pause between, and the time that they took. */
  readonly timed: { readonly frames: number; readonly gapMs: number; readonly workMs: number };
  /** In the last picture. */
  readonly commands: number;
  readonly assets: number;
  /** One for each run on the screen. */
  readonly runs: readonly DebugTotals[];
}

export interface Statistics extends Pick<Sample, "frame" | "commands" | "assets"> {
  /** The mean time from one picture to the next, and how much of it this thread was at work. */
  readonly dtMs: number;
  readonly workMs: number;
  /** Dispatched between the samples. */
  readonly events: number;
  readonly readings: DebugTotals["readings"];
  /** Milliseconds for each tick, drawing included. A plugin's sections count in its own too. */
  readonly costs: readonly (readonly [account: string, ms: number])[];
}

export function compare(before: Sample, now: Sample): Statistics {
  const frames = Math.max(1, now.timed.frames - before.timed.frames);
  const costs = new Map<string, number>();
  let events = 0;
  now.runs.forEach((run, index) => {
    const earlier = before.runs[index] ?? run;
    const ticks = Math.max(1, run.ticks - earlier.ticks);
    // Totals start again when the sandbox revives a run.
    events += Math.max(0, run.events - earlier.events);
    const earlierMs = new Map(Object.entries(earlier.spentMs));
    for (const [account, totalMs] of Object.entries(run.spentMs)) {
      const ms = Math.max(0, totalMs - (earlierMs.get(account) ?? 0)) / ticks;
      for (const name of new Set([account.split("/")[0], account])) {
        costs.set(name, (costs.get(name) ?? 0) + ms);
      }
    }
  });
  const plugins = [...costs.keys()].filter((account) => !account.includes("/"));
  return {
    frame: now.frame,
    commands: now.commands,
    assets: now.assets,
    dtMs: (now.timed.gapMs - before.timed.gapMs) / frames,
    workMs: (now.timed.workMs - before.timed.workMs) / frames,
    events,
    readings: now.runs[0]?.readings ?? {},
    costs: plugins.flatMap((name) => [...costs].filter(([each]) => each.split("/")[0] === name)),
  };
}

export function logLine({ frame, dtMs, commands, events, assets, readings }: Statistics): string {
  return [
    `frame=${String(frame).padStart(5, "0")}`,
    `dt=${dtMs.toFixed(1)}ms`,
    `render_cmds=${commands}`,
    `events_dispatch=${events}`,
    `assets_cached=${assets}`,
    ...Object.entries(readings).map(([name, value]) => `${name}=${value}`),
  ].join(" | ");
}
