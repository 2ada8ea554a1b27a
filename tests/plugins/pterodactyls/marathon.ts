/** The bot against a whole course with pterodactyls. */
import pterodactyls from "dino/pterodactyls";
import runner from "dino/runner";
import { createBot, GRID_TICKS } from "../../../core/replay/mod.ts";
import { startRun } from "../../../core/run.ts";

const TICKS_AT_TOP_SPEED = 30 * 60;

/** Plays to top speed and 30 s beyond. Gives the tick of the crash, if any, and the kinds passed. */
export function marathon(preset: string, seed: number) {
  const tuning = { runner: runner.presets[preset].tuning };
  const setup = { seed, plugins: [runner, pterodactyls], tuning };
  const run = startRun(setup);
  const bot = createBot(setup, { gridOffset: seed % GRID_TICKS });
  const state = run.states().runner;
  const kinds = new Set();
  for (let left = TICKS_AT_TOP_SPEED; left > 0 && !run.over;) {
    run.step(bot.sample(run.tick + 1));
    if (state.speed === state.tuning.maxSpeed) left--;
    if (state.obstacles[0]?.passed) kinds.add(state.obstacles[0].kind);
  }
  return { crashedAt: run.over ? run.tick : undefined, kinds };
}
