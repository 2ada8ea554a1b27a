import assert from "node:assert/strict";
import { hashState } from "../../../core/kernel/hash.ts";
import { guest, sandboxTest } from "./harness.ts";

const GAME = 'field: { w: 320, h: 180 }, actions: { go: { keys: ["Space"], touch: "anywhere" } }';

/** It is run from its source text too. */
const makeOddities = () => {
  const odd = [NaN, -0, 0, Infinity, 0.1, -7, 2 ** 40];
  const long = Array.from({ length: 70 }, (_, i) => odd[i % odd.length]);
  const kinds = [Int8Array, Uint8ClampedArray, Uint16Array, Int32Array, Float32Array, Float64Array];
  return {
    long,
    finite: long.filter(Number.isFinite),
    holes: Object.assign(Array(40), { 0: 1 }),
    typed: kinds.map((kind) => new kind(long)),
    part: new Float64Array(long).subarray(3, 50),
    halves: new Float16Array(long),
    big: new BigInt64Array(40),
    text: "a\0b\ud800é🦖".repeat(20),
  };
};

sandboxTest("the hash is the same inside and outside, and as it was", async (sandbox) => {
  const owner = guest("owner", `${GAME}, state: ${makeOddities}`);
  const run = await sandbox.start({ plugins: [owner], seed: 1 }, {});
  assert.equal((await run.summary()).hash, hashState({ owner: makeOddities() }));
  assert.equal(hashState(makeOddities()), "dce9c90adc826e3b");
});

const MAP = `import { defineMap } from "dino"; import { copyMap } from "dino/tiles";
  const map = defineMap({ size: 8, tiles: { "#": {} }, rows: Array(512).fill("#.".repeat(256)) });`;
const WORLDS = {
  "a typed array": "new Uint8Array(512 * 512)",
  "lists of numbers": "Array.from({ length: 512 }, (_, y) => Array(y % 16 ? 8 : 512).fill(1))",
  "a frozen map": "map",
  "a copied map": "copyMap(map)",
};

for (const [what, tiles] of Object.entries(WORLDS)) {
  sandboxTest(`a large world as ${what} plays, is inspected and checks`, async (sandbox) => {
    const body = `${GAME}, state: () => ({ score: 0, tiles: ${tiles} }),
      update(game, state) { if (++state.score >= 20) game.end(); }`;
    const setup = { plugins: [guest("world", body, MAP)], seed: 1 };
    const faults = [];
    const run = await sandbox.start(setup, { onFault: (fault) => faults.push(fault) });
    for (let tick = 0; tick < 20; tick++) run.step([]);
    const { score, hash } = await run.summary();
    const { world } = (await run.inspect(5)).state;
    const list = world.tiles.rows ?? world.tiles;
    assert.deepEqual([score, hash.length, faults], [20, 16, []]);
    assert.deepEqual([list.$length % 512, list.$first.length], [0, 5]);
    assert.deepEqual((await sandbox.check(setup)).findings, []);
  });
}

sandboxTest("the checks see a difference within a large list", async (sandbox) => {
  const body = `${GAME}, state: () => ({ score: 0, tiles: new Uint8Array(1000) }),
    update(game, { tiles }) { tiles[700] = ++calls; if (game.tick > 60) game.end(); }`;
  const setup = { plugins: [guest("world", body, "let calls = 0;")], seed: 1 };
  assert.match(JSON.stringify(await sandbox.check(setup)), /world\.tiles was/);
});

sandboxTest("hashing many objects is not charged to a guest", async (sandbox) => {
  const body = `${GAME}, state: () => ({
    cells: Array.from({ length: 15000 }, (_, x) => ({ column: x, moisture: 0.5 })),
  })`;
  const run = await sandbox.start({ plugins: [guest("world", body)], seed: 1 }, {});
  const cells = Array.from({ length: 15000 }, (_, x) => ({ column: x, moisture: 0.5 }));
  assert.equal((await run.summary()).hash, hashState({ world: { cells } }));
});
