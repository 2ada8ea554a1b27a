/** A guest's whole frame in the sandbox: many sprites, a large map, and many particles. */

import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant } from "quickjs-emscripten-core";
import { createFrame, plainView } from "../../core/frame/frame.ts";
import { processCpuMs } from "../../core/sandbox/cpu-time.ts";
import type { Sandbox } from "../../core/sandbox/mod.ts";
import { openSandbox } from "../../site/cli/sandbox.ts";
import { type Figure, median } from "./measurement.ts";

const VIEW = plainView(640, 360);
/** The first rounds are dropped, since V8 is still compiling the interpreter on other threads. */
const ROUNDS = { dropped: 6, kept: 15 };
const FRAMES = 40;

const sourceOf = (file: string) =>
  Deno.readTextFileSync(new URL(`scenes/guests/${file}`, import.meta.url));

/** Plays one frame. */
type Scene = () => unknown;

async function sandboxed(box: Sandbox, file: string): Promise<Scene> {
  const run = await box.start({ plugins: [{ file, source: sourceOf(file) }], seed: 1 }, {
    onFault({ message }) {
      throw new Error(`${file} failed: ${message}`);
    },
  });
  const spare = createFrame();
  return () => {
    run.step([0]);
    return new Promise((done) => run.draw(VIEW, spare, done));
  };
}

async function inBareQuickJs(file: string): Promise<Scene> {
  const build = "default" in variant ? variant.default : variant;
  const vm = (await newQuickJSWASMModuleFromVariant(build)).newContext();
  vm.unwrapResult(vm.evalCode(sourceOf(file), file, { type: "module" }));
  const frame = vm.getProp(vm.global, "frame");
  return () => vm.unwrapResult(vm.callFunction(frame, vm.undefined)).dispose();
}

/** The sandbox's workers are in this process, so their time is counted. */
async function processorMsInTurns(scenes: Scene[]): Promise<number[]> {
  const samples = scenes.map((): number[] => []);
  for (let round = 0; round < ROUNDS.dropped + ROUNDS.kept; round++) {
    for (const [index, play] of scenes.entries()) {
      const startMs = processCpuMs();
      for (let frame = 0; frame < FRAMES; frame++) await play();
      samples[index].push((processCpuMs() - startMs) / FRAMES);
    }
  }
  return samples.map((taken) => median(taken.slice(ROUNDS.dropped)));
}

export async function guestFrames(): Promise<Figure[]> {
  const box = openSandbox({ keepSpare: false });
  const scenes = [await inBareQuickJs("bare-sprites.js")];
  for (const name of ["sprites", "empty", "map", "particles"]) {
    scenes.push(await sandboxed(box, `${name}.js`));
  }
  const [bare, sprites, empty, map, particles] = await processorMsInTurns(scenes);
  box.close();
  const overEmpty = { bare: empty, budget: { timesBare: 1.3 } };
  return [
    {
      what: "A guest's 1,000 sprites, processor ms",
      ours: sprites,
      bare,
      budget: { timesBare: 2 },
    },
    { what: "A guest's 3,600 scrolling tiles, processor ms", ours: map, ...overEmpty },
    { what: "A guest's 2,000 particles, processor ms", ours: particles, ...overEmpty },
  ];
}
