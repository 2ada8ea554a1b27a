import assert from "node:assert/strict";
import { definePlugin } from "dino";
import { describeFault } from "../../core/kernel/mod.ts";
import { restoreSnapshot, takeSnapshot } from "../../core/replay/mod.ts";
import { startRun } from "../../core/run.ts";
import { checkingSaves, MAX_SAVE_BYTES, saveProblem, savesOf } from "../../core/saves.ts";
import { guest, sandboxTest } from "./sandbox/harness.ts";

const game = definePlugin({ name: "game", field: { w: 1, h: 1 } });
const start = (plugin, save?) =>
  checkingSaves(startRun({ seed: 1, plugins: [game, plugin], saves: save && { shop: save } }));

Deno.test("a key that the stored save lacks takes its default, at any depth", () => {
  const save = () => ({ coins: 0, hats: ["cap"], levels: { speed: 1, luck: 1 } });
  const stored = { hats: [], levels: { speed: 3 }, old: null };
  assert.deepEqual(savesOf(start(definePlugin({ name: "shop", save }), stored)), {
    shop: { coins: 0, hats: [], levels: { speed: 3, luck: 1 }, old: null },
  });
});

Deno.test("a run changes neither its setup's save nor its plugin's defaults", () => {
  const defaults = { own: [0], given: [0] };
  const shop = definePlugin({
    name: "shop",
    save: () => defaults,
    update: (_, { save }) => [save.own[0]++, save.given[0]++],
  });
  const stored = { given: [5] };
  const run = start(shop, stored);
  const snapshot = takeSnapshot(run);
  run.step();
  assert.deepEqual(savesOf(run).shop, { own: [1], given: [6] });
  assert.deepEqual([defaults, stored], [{ own: [0], given: [0] }, { given: [5] }]);
  restoreSnapshot(run, snapshot);
  assert.deepEqual(savesOf(run).shop, { own: [0], given: [5] });
});

Deno.test("a plugin that declares no save keeps that name for its own state", () => {
  const run = start({ name: "shop", save: 3, state: () => ({ save: NaN }) }, { coins: 1 });
  assert.deepEqual([run.states().shop, run.fault, savesOf(run)], [{ save: NaN }, undefined, {}]);
});

Deno.test("the limit is 64 KB of UTF-8, to the byte", () => {
  const room = MAX_SAVE_BYTES - '{"a":""}'.length;
  for (const [letter, bytes] of [["x", 1], ["é", 2], ["🦖", 4]]) {
    const full = letter.repeat(room / bytes);
    assert.equal(saveProblem({ a: full }), undefined);
    assert.match(saveProblem({ a: `${full}x` }), /64\.1 KB \(65537 bytes\).* limit is 64 KB/);
  }
});

Deno.test("what JSON would lose is refused, with its path", () => {
  const loop = { list: [] };
  loop.list.push(loop);
  for (
    const [save, problem] of [
      [{ best: { cave: Infinity } }, /^state\.save\.best\.cave is Infinity\./],
      [{ "a b": [1, undefined] }, /^state\.save\["a b"\]\[1\] is undefined\./],
      [{ seen: new Set() }, /seen is an object of the class Set\./],
      [{ grid: new Uint8Array(2) }, /Uint8Array/],
      [{ buy() {} }, /buy is a function/],
      [loop, /list\[0\] contains itself/],
      [[1], /must be an object.* not a list/],
    ]
  ) assert.match(saveProblem(save), problem);
});

Deno.test("a bad save is a fault within a second, or at the close, and is never given out", () => {
  const shop = definePlugin({
    name: "shop",
    save: () => ({ notes: "" }),
    update: (_, { save }) => save.notes = "x".repeat(70_000),
  });
  const [played, closed] = [start(shop), start(shop)];
  while (!played.over) played.step();
  assert.equal(
    describeFault(played.fault),
    '"shop" failed in its save at tick 60: The save is 68.4 KB (70012 bytes), and the limit is 64 KB.',
  );
  closed.step();
  assert.deepEqual([savesOf(closed), closed.fault], [{}, undefined]);
  closed.close();
  assert.equal(closed.fault.tick, 1);
});

sandboxTest("a guest's save is there after it has been stopped for hanging", async (sandbox) => {
  const body = `save: () => ({ n: 0 }),
    update(game, { save }) { save.n++; while (game.tick === 3); }`;
  const saves = { shop: { n: 10 } };
  const run = await sandbox.start({ plugins: ["pong", guest("shop", body)], seed: 1, saves });
  for (let tick = 1; tick <= 5; tick++) run.step([]);
  assert.deepEqual(await run.saves(), { shop: { n: 12 } });
});
