/** Hashing and saving a large state, in the sandbox and outside it. */

import { hashState } from "../../core/kernel/hash.ts";
import { copyState } from "../../core/kernel/state.ts";
import { processCpuMs } from "../../core/sandbox/cpu-time.ts";
import { openSandbox } from "../../site/cli/sandbox.ts";
import { type Figure, median } from "./measurement.ts";

const SAMPLES = 7;
const BUDGET = { timesBare: 3 };
/** One copy is too quick to time. */
const COPIES = 50;

/** 1 MB. It is run from its source text too. */
const makeState = () => ({
  tiles: new Uint8Array(500_000).map((_, index) => index % 7),
  heights: new Float32Array(125_000).map((_, index) => index / 3),
});

/** A guest cannot call `copyState`, so each tick makes the copies that a snapshot would. */
const source = `export default {
  name: "world",
  field: { w: 320, h: 180 },
  actions: { go: { keys: ["Space"] } },
  state: ${makeState},
  update(game, { tiles, heights }) {
    for (let i = 0; i < ${COPIES}; i++) [tiles.slice(), heights.slice()];
  },
};`;

async function costMs(work: () => unknown): Promise<number> {
  const startMs = processCpuMs();
  await work();
  return processCpuMs() - startMs;
}

export async function largeState(): Promise<Figure[]> {
  const sandbox = openSandbox({ keepSpare: false });
  const run = await sandbox.start({ plugins: [{ file: "world.ts", source }], seed: 1 }, {
    onFault({ message }) {
      throw new Error(message);
    },
  });
  const state = makeState();
  const works = [
    () => run.summary(),
    () => hashState(state),
    () => {
      run.step([]);
      return run.saves();
    },
    () => {
      for (let i = 0; i < COPIES; i++) copyState(state);
    },
  ];
  const samples = works.map((): number[] => []);
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const [index, work] of works.entries()) samples[index].push(await costMs(work));
  }
  run.close();
  sandbox.close();
  const [hashInside, hashOutside, copyInside, copyOutside] = samples.map(median);
  return [
    {
      what: "Hashing 1 MB of state in the sandbox, processor ms",
      ours: hashInside,
      bare: hashOutside,
      budget: BUDGET,
    },
    {
      what: "Copying its arrays in the sandbox, processor ms",
      ours: copyInside / COPIES,
      bare: copyOutside / COPIES,
      budget: BUDGET,
    },
  ];
}
