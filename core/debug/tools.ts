/** Attaches the debug tools to a run and reads them, in this thread or in the sandbox. */
import type { Plugin } from "../plugin.ts";
import type { Run } from "../run.ts";
import type { Meter } from "./meter.ts";

/** The account for the engine's own services. No plugin can have this name. */
const ENGINE = "(engine)";

/** Sent whole with each reading, so a sandboxed run that has restarted gets them again. */
export interface DebugOptions {
  readonly on: boolean;
  readonly hitboxes: boolean;
}

/** Totals, and not rates. */
export interface DebugTotals {
  /** Those after the end too. */
  readonly ticks: number;
  readonly events: number;
  readonly readings: Readonly<Record<string, number>>;
  readonly spentMs: Readonly<Record<string, number>>;
}

/** It takes only the meter's `turn`, which returns nothing, so no time can reach a guest. */
export function readDebugTools(
  run: Run,
  debug: Plugin,
  { on, hitboxes }: DebugOptions,
  turn: Meter["turn"],
): Omit<DebugTotals, "spentMs"> {
  const { clock, events, plugins, schedule } = run.services;
  if (on && !plugins.has(debug.name)) run.attach(debug);
  if (!on && plugins.has(debug.name)) run.detach(debug.name);
  schedule.meter = on
    ? (name, section) =>
      turn(section ? `${name}/${section}` : !name || plugins.has(name) ? name : ENGINE)
    : undefined;
  // A plugin that only adds data has no turns, and is still to be listed.
  for (const name of [...plugins.keys(), ""]) schedule.meter?.(name);

  const state: { hitboxes?: boolean; readings?: DebugTotals["readings"] } =
    plugins.get(debug.name)?.state ?? {};
  state.hitboxes = hitboxes;
  return {
    ticks: clock.tick + clock.epilogue,
    events: events.total,
    readings: { ...state.readings },
  };
}
