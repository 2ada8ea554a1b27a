import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import animation from "dino/animation";
import * as fc from "fast-check";
import { restoreSnapshot, takeSnapshot } from "../../../core/replay/mod.ts";
import { startRun } from "../../../core/run.ts";
import { findMisfit } from "../../../core/sandbox/check-state.ts";
import { sandboxTest } from "../../core/sandbox/rig.ts";
import walkers from "./walkers.ts";

function played(inputs: number[]) {
  const run = startRun({ plugins: [animation, walkers], seed: 1 });
  for (const held of inputs) run.step([held]);
  assert.equal(run.fault, undefined);
  return run;
}

Deno.test("the plugin walks its animators, stops them at walls and emits their footsteps", () => {
  const run = played(Array(59).fill(0));
  const [free, turned] = run.states().animation.animators;
  assert.equal(free.x.toFixed(1), "118.3");
  assert.ok(turned.facing === -1 && turned.x < 160);
  assert.equal(run.summary().score, 10);
  assert.equal(findMisfit(run.states()), undefined);
});

Deno.test("a rewound run is the same as one that never stopped", () => {
  const inputs = fc.array(fc.tuple(fc.nat(1), fc.integer({ min: 1, max: 20 })))
    .map((holds) => holds.flatMap(([held, ticks]) => Array(ticks).fill(held)));
  fc.assert(
    fc.property(inputs, inputs, inputs, (before, detour, after) => {
      const run = played(before);
      const snapshot = takeSnapshot(run);
      for (const list of [detour, after]) {
        restoreSnapshot(run, snapshot);
        for (const held of list) run.step([held]);
      }
      const straight = played([...before, ...after]);
      assert.deepEqual(run.states(), straight.states());
      assert.deepEqual(run.summary(), straight.summary());
    }),
    { seed: 1, numRuns: 25 },
  );
});

sandboxTest(
  "animation has the same hash in the sandbox",
  async (sandbox) => {
    const source = readFileSync(new URL("walkers.ts", import.meta.url), "utf8");
    const setup = { plugins: ["animation", { file: "walkers.ts", source }], seed: 1 };
    const inputs = Array.from({ length: 300 }, (_, tick) => +(tick % 37 < 5));
    const inside = await sandbox.start(setup);
    for (const held of inputs) inside.step([held]);
    assert.deepEqual(await inside.summary(), played(inputs).summary());
  },
);
