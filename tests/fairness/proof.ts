/** Proves that one course can be beaten, by beating it. */
import type { Runner } from "dino/runner";
import { TICKS_PER_SECOND } from "../../core/kernel/time.ts";
import { createBot, GRID_TICKS } from "../../core/replay/mod.ts";
import { startRun } from "../../core/run.ts";
import type { Setup } from "../../core/setup.ts";

const TICKS_AT_TOP_SPEED = 30 * TICKS_PER_SECOND;

export interface Proof {
  /** A search that only gave up counts against the course too. */
  readonly beaten: boolean;
  readonly ticks: number;
}

/**
 * Plays the solver's inputs to top speed and 30 s beyond. They go into a second run, which is never
 * rewound, so a mistake in the search or in a snapshot cannot pass for a proof.
 */
export function prove(setup: Setup): Proof {
  const run = startRun(setup);
  const bot = createBot(setup, { gridOffset: setup.seed % GRID_TICKS });
  const state = run.states().runner as Runner;
  for (let left = TICKS_AT_TOP_SPEED; left > 0 && !run.over;) {
    run.step(bot.sample(run.tick + 1, 0));
    if (state.speed === state.tuning.maxSpeed) left--;
  }
  return { beaten: !run.over, ticks: run.tick };
}
