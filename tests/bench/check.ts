/** What the check of a small runner mod costs, from the start of its workers to its verdict. */

import { processCpuMs } from "../../core/sandbox/cpu-time.ts";
import { checkPayload } from "../../site/checks/mod.ts";
import { openSandbox } from "../../site/cli/sandbox.ts";
import type { Figure } from "./measurement.ts";

const BUDGET_SECONDS = 1;
/** The first rounds also build the sandbox, and let the interpreter be optimised. */
const ROUNDS = 5;
const SOURCE = `
import { definePlugin } from "dino";
import runner, { Passed } from "dino/runner";

export default definePlugin({
  name: "streak",
  requires: [runner],
  state: () => ({ passed: 0 }),
  init(game, state) {
    game.on(Passed, () => {
      if (++state.passed % 5 === 0) game.use(runner).bonus += 50;
    });
  },
  draw: (_game, state, pen) => pen.text(state.passed, 20, 20),
});`;

export async function check(): Promise<Figure[]> {
  const sandbox = openSandbox({ keepSpare: false });
  const seconds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const startMs = processCpuMs();
    const result = await checkPayload(sandbox, { guests: [{ file: "streak.ts", source: SOURCE }] });
    if (!result.passed) throw new Error(result.problems[0]);
    seconds.push((processCpuMs() - startMs) / 1000);
  }
  sandbox.close();
  const ours = seconds.sort((a, b) => a - b)[ROUNDS >> 1];
  return [{ what: "Checking a small mod, processor s", ours, budget: { atMost: BUDGET_SECONDS } }];
}
