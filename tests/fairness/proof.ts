/** Proves that one course can be beaten, by beating it. */
import type { Runner } from "dino/runner";
import { TICKS_PER_SECOND } from "../../core/kernel/time.ts";
import { createBot, GRID_TICKS } from "../../core/replay/mod.ts";
import { type Run, startRun } from "../../core/run.ts";
import type { Setup } from "../../core/setup.ts";

/** A proof that has not reached its goal by now never will. */
const LONGEST_TICKS = 15 * 60 * TICKS_PER_SECOND;

/** A run has reached it once this many of its ticks have counted. */
export interface Goal {
  readonly ticks: number;
  counts(run: Run): boolean;
}

export const BEYOND_TOP_SPEED: Goal = {
  ticks: 30 * TICKS_PER_SECOND,
  counts(run) {
    const { speed, tuning } = run.states().runner as Runner;
    return speed === tuning.maxSpeed;
  },
};

export const TWO_BOSSES: Goal = { ticks: 2, counts: (run) => run.events.includes("BossDefeated") };

export interface Proof {
  /** A search that only gave up counts against the course too. */
  readonly beaten: boolean;
  readonly ticks: number;
}

/**
 * Plays the solver's inputs as far as the goal. They go into a second run, which is never rewound,
 * so a mistake in the search or in a snapshot cannot pass for a proof.
 */
export function prove(setup: Setup, goal = BEYOND_TOP_SPEED): Proof {
  const run = startRun(setup);
  const bot = createBot(setup, { gridOffset: setup.seed % GRID_TICKS });
  let left = goal.ticks;
  while (left > 0 && !run.over && run.tick < LONGEST_TICKS) {
    run.step(bot.sample(run.tick + 1, 0));
    if (goal.counts(run)) left--;
  }
  return { beaten: !left && !run.over, ticks: run.tick };
}
