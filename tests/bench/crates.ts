/** The sandbox's dearest frames: the jointed dino as it smashes a stack, and as a ragdoll. */

import process from "node:process";
import { createFrame, plainView } from "../../core/frame/frame.ts";
import { createBot } from "../../core/replay/mod.ts";
import { startRun } from "../../core/run.ts";
import type { SandboxedRun } from "../../core/sandbox/mod.ts";
import example from "../../plugins/examples/crates.ts";
import { openSandbox } from "../../site/cli/sandbox.ts";
import { pluginsWith } from "../site/session/mixes.ts";
import { type Figure, median } from "./measurement.ts";

const SEED = 1;
const SAMPLES = 7;
/** The second that follows the smash, or the crash. */
const FRAMES = 60;
const LARGEST_STACK = 6;
const BUDGET = { atMost: 4 };
const VIEW = plainView(844, 390);

/** The sandbox's worker is in this process, so its time is counted. */
function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e3;
}

export async function crates(): Promise<Figure[]> {
  const plugins = await pluginsWith("crates", "jointed-dino");
  const setup = { plugins, seed: SEED };

  // A bot plays through the largest stack, and then lets go.
  const [rehearsal, bot] = [startRun(setup), createBot(setup)];
  const { loose } = rehearsal.services.plugins.get("crates")!.game.use(example);
  const inputs: (readonly number[])[] = [];
  let smashTick = Infinity;
  while (!rehearsal.over) {
    if (loose.length === LARGEST_STACK) smashTick = Math.min(smashTick, rehearsal.tick);
    inputs.push(rehearsal.tick < smashTick + FRAMES ? bot.sample(rehearsal.tick + 1) : [0]);
    rehearsal.step(inputs.at(-1));
  }

  const url = new URL("../../plugins/examples/crates.ts", import.meta.url);
  const guest = { file: "crates.ts", source: Deno.readTextFileSync(url) };
  const names = plugins.map(({ name }) => name === "crates" ? guest : name);
  const box = openSandbox();
  const draw = (run: SandboxedRun) => new Promise((done) => run.draw(VIEW, createFrame(), done));

  async function frameMs(run: SandboxedRun, reached: number, from: number): Promise<number> {
    for (const input of inputs.slice(reached, from)) run.step(input);
    await draw(run);
    const startMs = processorMs();
    for (let tick = from; tick < from + FRAMES; tick++) {
      run.step(inputs[tick] ?? [0]);
      await draw(run);
    }
    return (processorMs() - startMs) / FRAMES;
  }

  const [smashes, crashes]: number[][] = [[], []];
  while (smashes.length < SAMPLES) {
    const run = await box.start({ plugins: names, seed: SEED }, {
      onFault({ plugin, message }) {
        throw new Error(`${plugin} failed: ${message}`);
      },
    });
    smashes.push(await frameMs(run, 0, smashTick - 1));
    crashes.push(await frameMs(run, smashTick - 1 + FRAMES, inputs.length - 1));
    run.close();
  }
  box.close();
  return [
    { what: "Sandboxed frame, crates flying, processor ms", ours: median(smashes), budget: BUDGET },
    {
      what: "Sandboxed frame, then the ragdoll, processor ms",
      ours: median(crashes),
      budget: BUDGET,
    },
  ];
}
