/** A guest's frame with 100 bodies, beside the same game outside the sandbox. */

import physics from "dino/physics";
import { createFrame, plainView } from "../../core/frame/frame.ts";
import { startRun } from "../../core/run.ts";
import { processCpuMs } from "../../core/sandbox/cpu-time.ts";
import { openSandbox } from "../../site/cli/sandbox.ts";
import { type Figure, median } from "./measurement.ts";
import balls from "./scenes/balls.ts";

const SEED = 1;
/** Together, 15 s of play. */
const ROUNDS = 15, FRAMES = 60;
const VIEW = plainView(844, 390);

/** The sandbox's worker is in this process, so its time is counted. */
async function frameMs(play: () => unknown): Promise<number> {
  const startMs = processCpuMs();
  for (let frame = 0; frame < FRAMES; frame++) await play();
  return (processCpuMs() - startMs) / FRAMES;
}

export async function bodies(): Promise<Figure[]> {
  const source = Deno.readTextFileSync(new URL("scenes/balls.ts", import.meta.url));
  const box = openSandbox({ keepSpare: false });
  const plugins = ["physics", { file: "balls.ts", source }];
  const inside = await box.start({ plugins, seed: SEED }, {
    onFault({ plugin, message }) {
      throw new Error(`${plugin} failed: ${message}`);
    },
  });
  const outside = startRun({ plugins: [physics, balls], seed: SEED });
  const frame = createFrame();

  function playInside(): Promise<unknown> {
    inside.step([0]);
    return new Promise((done) => inside.draw(VIEW, frame, done));
  }

  function playOutside(): void {
    outside.step([0]);
    outside.draw(VIEW, frame);
  }

  const ours = [], bare = [];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await frameMs(playInside));
    bare.push(await frameMs(playOutside));
  }
  box.close();
  const what = "A guest's frame with 100 bodies, beside the same outside, processor ms";
  return [{ what, ours: median(ours), bare: median(bare), budget: { timesBare: 5 } }];
}
