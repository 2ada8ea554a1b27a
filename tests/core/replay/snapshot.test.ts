import assert from "node:assert/strict";
import { definePlugin } from "dino";
import runner from "dino/runner";
import * as fc from "fast-check";
import { changesIn, playBack, restoreSnapshot, takeSnapshot } from "../../../core/replay/mod.ts";
import { startRun } from "../../../core/run.ts";

/** Leans on each part of a snapshot: the stream, the ids, the last input and a typed array. */
const litter = definePlugin({
  name: "litter",
  state: () => ({ bits: [], rolls: new Float32Array(4) }),
  update(game, { bits, rolls }) {
    rolls[game.tick % 4] = game.random();
    if (game.input.pressed("jump")) game.spawn(bits, { x: game.tick, y: 0, w: 1, h: 1 });
    if (game.input.released("duck") && bits.length) game.remove(bits[0]);
  },
});

const holds = fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 30 }));
const inputs = fc.array(holds, { maxLength: 20, size: "max" })
  .map((list) => list.flatMap(([bits, ticks]) => Array(ticks).fill([bits])));

function played(seed, list) {
  const run = startRun({ plugins: [runner, litter], seed });
  list.forEach((input) => run.step(input));
  return run;
}

Deno.test("restore then replay equals a straight run", () => {
  const property = fc.property(fc.nat(), inputs, inputs, inputs, (seed, before, detour, after) => {
    const straight = played(seed, [...before, ...after]);
    const run = played(seed, before);
    const snapshot = takeSnapshot(run);
    for (const list of [detour, after]) {
      restoreSnapshot(run, snapshot);
      list.forEach((input) => run.step(input));
    }
    assert.deepEqual(run.states(), straight.states());
    assert.deepEqual(run.summary(), straight.summary());
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

Deno.test("playing a recording back gives the same run", () => {
  const property = fc.property(fc.nat(), inputs, (seed, list) => {
    const original = played(seed, list);
    const source = playBack(changesIn(list));
    const again = played(seed, list.map((_, index) => source.sample(index + 1, 0)));
    assert.deepEqual(again.summary(), original.summary());
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
