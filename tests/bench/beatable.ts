/** How long each runner example takes to be found beatable, as `dino check` would find it. */

import process from "node:process";
import { fileURLToPath } from "node:url";
import { examples } from "../../plugins/examples/mod.ts";
import { openSandbox } from "../../site/cli/sandbox.ts";
import { readSources } from "../../site/cli/sources.ts";
import { loadPayload, searchBeatable, SEARCHED_GAME } from "../../site/checks/mod.ts";
import type { Figure } from "./measurement.ts";

const BUDGET_SECONDS = 10;

/** The sandbox's worker is in this process, so its time is counted. */
function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export async function beatable(): Promise<Figure[]> {
  const box = openSandbox();
  const figures = [];
  for (const { name } of examples) {
    const file = fileURLToPath(new URL(`../../plugins/examples/${name}.ts`, import.meta.url));
    const sources = await readSources([file]);
    const { setup } = await loadPayload(box, sources, sources.library);
    if (setup.game.name !== SEARCHED_GAME) continue;

    const start = processorSeconds();
    const { answer, grounds } = await searchBeatable(box, setup, new AbortController().signal);
    if (answer !== "yes") throw new Error(`The example "${name}" got no yes. ${grounds}`);
    figures.push({
      what: `Finding ${name} beatable, processor s`,
      ours: processorSeconds() - start,
      budget: { atMost: BUDGET_SECONDS },
    });
  }
  box.close();
  return figures;
}
