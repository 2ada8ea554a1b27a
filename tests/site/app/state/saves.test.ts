import assert from "node:assert/strict";
import { keepSaves, startingSaves } from "../../../../site/app/screens/play/saves.ts";
import { makeBackup, readBackup, restoreInto } from "../../../../site/app/state/backup/mod.ts";
import { keepLatest, readSavedReplay } from "../../../../site/app/state/replays.ts";
import * as saves from "../../../../site/app/state/saves.ts";
import { frozen } from "../../../core/replay/replays.ts";
import { fixture } from "../../../fuzz/target.ts";
import { newDevice, openTab } from "./library/device.ts";

const BUILT_IN = { name: "shop", save: () => ({}) };
const guest = (source: string, name = "shop") => (
  { name, hasSave: true, guest: { file: `${name}.ts`, source }, imports: [] }
);
const [V1, V2, V3] = ["// 1", "// 2", "// 3"].map((source) => guest(source));
const SOLO = { kind: "solo" };

async function newTab() {
  newDevice();
  const tab = await openTab();
  return {
    ...tab,
    earn: (plugin, coins, ticks = 1) =>
      saves.writeSave(tab.store, plugin, { ticks, save: { coins } }),
    coins: (...plugins) => plugins.map((each) => saves.readSave(tab.store, each)?.save.coins),
  };
}

const restore = (tab, text: string) => restoreInto(tab, readBackup(new TextEncoder().encode(text)));

Deno.test("plugins that only share a name have saves of their own", async () => {
  const { store, earn, coins } = await newTab();
  earn(BUILT_IN, 1);
  earn(V1, 2);
  assert.deepEqual(coins(BUILT_IN, V1, V2), [1, 2, undefined]);
  saves.resetSave(store, V1);
  assert.deepEqual(coins(BUILT_IN, V1), [1, undefined]);
});

Deno.test("versions share the save that the player had, or else the one that there is", async () => {
  const { store, earn, coins } = await newTab();
  earn(V2, 5);
  saves.linkVersions(store, V1, V2);
  earn(V3, 1);
  saves.linkVersions(store, V2, V3);
  assert.deepEqual(coins(V1, V2, V3), [5, 5, 5]);
  earn(V3, 6);
  assert.deepEqual(coins(V1, V2, V3), [6, 6, 6]);
});

Deno.test("a draft's save goes through edits and a new name, and to no other draft", async () => {
  const { store, earn, coins } = await newTab();
  const renamed = guest("// 4", "market");
  saves.linkToDraft(store, V1, "a");
  earn(V1, 5);
  saves.linkToDraft(store, renamed, "a");
  saves.linkToDraft(store, V2, "b");
  earn(V3, 9);
  saves.linkToDraft(store, V3, "a");
  assert.deepEqual(coins(renamed, V2, V3), [5, undefined, 9]);
});

Deno.test("only a solo run stores, and each mode starts from the right saves", async () => {
  const { store, earn } = await newTab();
  earn(V1, 5);
  const sent = { shop: { coins: 99 } };
  for (
    const [mode, expected] of [
      [{ kind: "race" }, { shop: { coins: 5 } }],
      [{ kind: "daily" }, undefined],
      [{ kind: "challenge", replay: { saves: sent } }, sent],
      [{ kind: "challenge", replay: {} }, undefined],
    ]
  ) {
    assert.deepEqual(startingSaves(store, mode, [V1]), expected);
    assert.equal(keepSaves(store, mode, { plugins: [V1] }, {}), undefined);
  }
});

Deno.test("a run's save is stored at once when its sandbox has stopped answering", async () => {
  const { store, coins } = await newTab();
  let answer = Promise.resolve({ shop: { coins: 3 } });
  const keeper = keepSaves(store, SOLO, { plugins: [V1] }, { saves: () => answer });
  await keeper.store();
  assert.deepEqual(coins(V1), [undefined], "it has not started");
  answer = Promise.resolve({ shop: { coins: 4 } });
  keeper.follow(20);
  await answer;
  answer = new Promise(() => {});
  keeper.store();
  assert.deepEqual([coins(V1), keeper.isOutdated()], [[4], false]);
});

Deno.test("a run that changes nothing more leaves a reset alone, and knows of it", async () => {
  const { store, coins } = await newTab();
  const run = { local: {}, saves: () => Promise.resolve({ shop: { coins: 3 } }) };
  const keeper = keepSaves(store, SOLO, { plugins: [V1] }, run);
  keeper.follow(20);
  await keeper.store();
  saves.resetSave(store, V1);
  assert.ok(keeper.isOutdated());
  await keeper.finish();
  assert.deepEqual(coins(V1), [undefined]);
});

Deno.test("a damaged save is set aside, with a message", async () => {
  const { coins, said } = await newTab();
  localStorage["dino-arcade/saves/shop"] = '{"version":1,"value":{"ticks":1,"save":[]}}';
  assert.deepEqual(coins(BUILT_IN), [undefined]);
  await Promise.resolve();
  assert.match(said.join(), /damaged was found in your saved games/);
  assert.ok(localStorage["dino-arcade/damaged/saves/shop"]);
});

Deno.test("saves and their replays are in a backup, and the longer played stays", async () => {
  const sample = fixture("backup/version-2-saves.backup.txt");
  const tab = await newTab();
  tab.earn(BUILT_IN, 1, 9000);
  tab.earn(V1, 1, 10);
  assert.match(await restore(tab, sample), /2 saved games and 1 replay/);
  assert.deepEqual(tab.coins(BUILT_IN, V1, V2), [1, 7, 7]);
  assert.deepEqual(readSavedReplay(tab.store, "rules", "latest"), frozen("saves-2.json"));

  const wiped = await newTab();
  await restore(wiped, sample);
  assert.deepEqual(JSON.parse((await makeBackup(wiped)).text), JSON.parse(sample));
});

Deno.test("a replay of version 2 makes its backup version 2, which asks for an update", async () => {
  const tab = await newTab();
  keepLatest(tab.store, "rules", frozen("saves-2.json"));
  const { version, replays } = JSON.parse((await makeBackup(tab)).text);
  assert.deepEqual([version, replays], [2, undefined]);
});
