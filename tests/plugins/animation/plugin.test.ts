import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { definePlugin } from "dino";
import animation, { rootMotion } from "dino/animation";
import physics, { clipMove, findBody, simulate } from "dino/physics";
import * as fc from "fast-check";
import { restoreSnapshot, takeSnapshot } from "../../../core/replay/mod.ts";
import { startRun } from "../../../core/run.ts";
import { findMisfit } from "../../../site/checks/inside/state.ts";
import { sandboxTest } from "../../core/sandbox/harness.ts";
import { assertNear, playing } from "./creature.ts";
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

Deno.test("physics stops a walker at a wall, whichever plugin is listed first", () => {
  const walled = definePlugin({
    name: "walled",
    field: { w: 200, h: 100 },
    requires: [animation, physics],
    state: () => ({ score: 0 }),
    adds: [rootMotion((game, { id }, dx) => {
      const { world } = game.use(physics);
      return clipMove(world, findBody(world, id), dx, 0).dx;
    })],
    init(game) {
      const { animators } = game.use(animation);
      game.spawn(animators, playing({ angle: { leg: [0.5, -0.5] }, travel: 130 }));
      const boxOf = ({ id, x, y }) => ({ id, x: x - 10, y: y - 30, w: 20, h: 30 });
      simulate(game, () => animators.map(boxOf), { type: "kinematic" });
      simulate(game, { x: -50, y: 0, w: 300, h: 10 }, { type: "static" });
      simulate(game, { x: 100, y: -50, w: 10, h: 50 }, { type: "static" });
    },
  });
  for (const plugins of [[animation, physics, walled], [physics, animation, walled]]) {
    const run = startRun({ plugins, seed: 1 });
    for (let tick = 0; tick < 120; tick++) run.step([]);
    const [{ x, blocked, pose }] = run.states().animation.animators;
    assertNear(x, 90, 0.1);
    assertNear(pose.foot.vx, 0);
    assert.ok(blocked);
  }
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
