/** A player that knows no game: the solver runs a few seconds ahead, and it plays what that found. */
import { NO_INPUT } from "../kernel/input.ts";
import { TICKS_PER_SECOND } from "../kernel/time.ts";
import type { Setup } from "../setup.ts";
import type { InputSource } from "../stage/controls.ts";
import { createSolver, GRID_TICKS, type Solver, type SolverOptions } from "./solver.ts";

const LOOKAHEAD_TICKS = 3 * TICKS_PER_SECOND;

export interface BotOptions extends SolverOptions {
  /** How far ahead it searches, and so how early it can act on a danger. Default 180. */
  readonly lookaheadTicks?: number;
}

export interface Bot extends InputSource, Pick<Solver, "simulatedTicks" | "deadEnd"> {}

/** Plays one run of this setup, after any opening. With no way on, it plays its longest line. */
export function createBot(setup: Setup, options: BotOptions = {}): Bot {
  const { lookaheadTicks = LOOKAHEAD_TICKS, opening } = options;
  // In mid-run it must be free to move at once, or it would let go of whatever is held.
  const gridOffset = opening?.ticks ? (opening.ticks + 1) % GRID_TICKS : 0;
  const solver = createSolver(setup, { gridOffset, ...options });
  let input = NO_INPUT;
  return {
    get simulatedTicks() {
      return solver.simulatedTicks;
    },
    get deadEnd() {
      return solver.deadEnd;
    },
    sample(tick) {
      solver.reach(tick + lookaheadTicks);
      input = solver.commit(tick)?.input ?? input;
      return input;
    },
  };
}
