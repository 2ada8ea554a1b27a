/** A game with no rules, to which each test adds the plugins that it is about. */
import { definePlugin, type Plugin } from "dino";
import { createFrame, plainView } from "../../core/frame/mod.ts";
import type { Fault, Input } from "../../core/kernel/mod.ts";
import { type Run, startRun } from "../../core/run.ts";
import type { Setup } from "../../core/setup.ts";

export const SEEDED = { seed: 1, numRuns: 200 };

export const table = definePlugin({
  name: "table",
  field: { w: 100, h: 100 },
  actions: { jump: {}, duck: {} },
  state: () => ({ score: 0 }),
});

/** Starts a run of the table and these plugins, and collects what it logs and what fails. */
export function play(plugins: readonly Plugin[], setup: Partial<Setup> = {}) {
  const logs: string[] = [];
  const faults: Fault[] = [];
  const run = startRun({ seed: 1, plugins: [table, ...plugins], ...setup }, {
    onLog: ({ log }) => logs.push(log),
    onFault: (fault) => faults.push(fault),
  });
  return { run, logs, faults };
}

export function step(run: Run, ticks: number, input?: Input) {
  for (let i = 0; i < ticks; i++) run.step(input);
}

export function draw(run: Run) {
  const frame = createFrame();
  run.draw(plainView(100, 100), frame);
  return frame;
}
