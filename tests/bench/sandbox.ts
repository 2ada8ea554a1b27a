import { createFrame, plainView } from "../../core/frame/frame.ts";
import type { Guest, SandboxedRun } from "../../core/sandbox/mod.ts";
import { GAMES } from "../../plugins/mod.ts";
import { openSandbox } from "../../site/cli/sandbox.ts";
import { findScript, inputsOf } from "../browser/scripted-run.ts";
import { type Figure, median } from "./measurement.ts";

const RUN_TICKS = 1800;
const SAMPLES = 7;
const MODS = ["double-jump", "coins", "shield"];
/** Frames asked for together, so that the figure is mostly their work and not the round trip. */
const FRAMES_AT_ONCE = 8;
const FRAMES = 240;
const VIEW = plainView(844, 390);

export async function sandbox(): Promise<Figure[]> {
  const script = findScript(RUN_TICKS);
  const inputs = inputsOf(script);
  const mods = MODS.map((name) => ({
    file: `${name}.ts`,
    source: Deno.readTextFileSync(new URL(`../../plugins/examples/${name}.ts`, import.meta.url)),
  }));
  const box = openSandbox({ keepSpare: true });
  const start = (guests: Guest[]) =>
    box.start({ plugins: [...GAMES.runner, ...guests], seed: script.seed });
  const draw = (run: SandboxedRun) => new Promise((done) => run.draw(VIEW, createFrame(), done));

  async function sample(guests: Guest[], measure: (run: SandboxedRun) => Promise<number>) {
    const samples = [];
    while (samples.length < SAMPLES) {
      const run = await start(guests);
      // The spare worker warms up meanwhile, as it does while someone plays or types.
      await new Promise((resolve) => setTimeout(resolve, 500));
      samples.push(await measure(run).finally(run.close));
    }
    return median(samples);
  }

  const ticksASecond = await sample([], async (run) => {
    const startMs = performance.now();
    for (const input of inputs) run.step(input);
    return (await run.summary()).tick * 1000 / (performance.now() - startMs);
  });
  const frameMs = await sample(mods, async (run) => {
    const startMs = performance.now();
    for (let tick = 0; tick < FRAMES; tick++) {
      run.step(inputs[tick]);
      const frame = draw(run);
      if ((tick + 1) % FRAMES_AT_ONCE === 0) await frame;
    }
    return (performance.now() - startMs) / FRAMES;
  });
  const editMs = await sample(mods.slice(0, 1), async () => {
    const startMs = performance.now();
    const edited = await start(mods.slice(0, 1));
    for (const input of inputs) edited.step(input);
    await draw(edited).finally(edited.close);
    return performance.now() - startMs;
  });
  box.close();

  return [
    { what: "Sandboxed runner, ticks a second", ours: ticksASecond, budget: { atLeast: 15_000 } },
    { what: "Sandboxed frame with three mods, ms", ours: frameMs, budget: { atMost: 0.5 } },
    { what: "A fresh sandboxed run, 30 s replayed, ms", ours: editMs, budget: { atMost: 300 } },
  ];
}
