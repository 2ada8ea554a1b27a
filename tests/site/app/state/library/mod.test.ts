import assert from "node:assert/strict";
import * as fc from "fast-check";
import { openDB } from "idb";
import { failing, guest, install, newDevice, openTab, sources } from "./device.ts";

Deno.test("what is kept is listed at once, and again at the next start", async () => {
  newDevice();
  const { library } = await openTab();
  const saving = library.keep([guest("shield"), guest("coins")]);
  assert.deepEqual(library.list(), [guest("coins"), guest("shield")]);
  await saving;
  assert.deepEqual((await openTab()).library.list(), library.list());
});

Deno.test("history holds each other version once, newest first", async () => {
  newDevice();
  const { library } = await openTab();
  for (const source of ["a", "a", "b", "c"]) await library.keep([guest("coins", source)]);
  assert.deepEqual(sources(await library.history("coins")), ["b", "a"]);
  await library.remove("coins");
  assert.deepEqual(library.list(), []);
  assert.deepEqual(sources(await library.history("coins")), ["c", "b", "a"]);
});

Deno.test("whatever two tabs keep and remove at once, no version is lost", async () => {
  const step = fc.record({ tab: fc.nat(1), source: fc.option(fc.constantFrom(..."abcde")) });
  const property = fc.asyncProperty(fc.array(step), async (steps) => {
    newDevice();
    const tabs = [(await openTab()).library, (await openTab()).library];
    await Promise.all(
      steps.map(({ tab, source }) =>
        source ? tabs[tab].keep([guest("coins", source)]) : tabs[tab].remove("coins")
      ),
    );
    const { library } = await openTab();
    const held = sources([...library.list(), ...await library.history("coins")]);
    const written = new Set(steps.flatMap(({ source }) => source ?? []));
    assert.deepEqual(held.sort(), [...written].sort());
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

for (
  const [state, storage, cause] of [
    ["missing", undefined, /blocked/],
    ["hanging", { open: () => new IDBOpenDBRequest() }, /not answering/],
  ]
) {
  Deno.test(`with storage ${state} it works in memory, and says so`, async () => {
    install("indexedDB", storage);
    const { library, said } = await openTab(10);
    await library.keep([guest("coins", "a")]);
    await library.keep([guest("coins", "b")]);
    assert.deepEqual(sources(library.list()), ["b"]);
    assert.deepEqual(sources(await library.history("coins")), ["a"]);
    assert.match(said.at(-1), /Could not save “Coins”/);
    assert.match(said.at(-1), cause);
    assert.match((await library.readAll()).problem, cause);
  });
}

Deno.test("what full storage refused is saved with the next change, which ends its notice", async () => {
  newDevice();
  const { library, said, standing } = await openTab();
  await library.keep([guest("coins", "a")]);
  {
    using _ = failing(IDBObjectStore.prototype, "put", "QuotaExceededError");
    await library.keep([guest("coins", "b")]);
  }
  assert.match(said[0], /“Coins”.*full/);
  assert.deepEqual(sources((await openTab()).library.list()), ["a"]);
  await library.keep([guest("shield", "c")]);
  assert.deepEqual(sources((await openTab()).library.list()), ["b", "c"]);
  assert.deepEqual(standing(), []);
});

Deno.test("once storage answers again, its notices end and what it held is listed", async () => {
  newDevice();
  await (await openTab()).library.keep([guest("coins")]);
  const working = indexedDB;
  install("indexedDB", { open: () => new IDBOpenDBRequest() });
  const { library, standing } = await openTab(200);
  await library.keep([guest("shield")]);
  assert.deepEqual(standing().map((text) => /not answering/.test(text)), [true, true]);
  install("indexedDB", working);
  await library.keep([guest("wings")]);
  assert.deepEqual([library.list().map(({ name }) => name), standing()], [[
    "coins",
    "shield",
    "wings",
  ], []]);
});

Deno.test("a dead connection is reopened without a word", async () => {
  newDevice();
  const { library, said } = await openTab();
  let calls = 0;
  using _ = failing(IDBDatabase.prototype, "transaction", "InvalidStateError", () => !calls++);
  await library.keep([guest("coins")]);
  assert.deepEqual(said, []);
  assert.deepEqual((await openTab()).library.list(), [guest("coins")]);
});

Deno.test("a damaged record is set aside and named once, and the others survive", async () => {
  newDevice();
  await (await openTab()).library.keep([guest("coins"), guest("shield")]);
  const database = await openDB("dino-arcade");
  await database.put("plugins", { plugin: 7 }, "coins");
  const { library, said } = await openTab();
  assert.deepEqual(library.list(), [guest("shield")]);
  assert.match(said[0], /“Coins”/);
  assert.deepEqual(await database.getAll("damaged"), [{ plugin: 7 }]);
  assert.deepEqual((await openTab()).said, []);
});

Deno.test("an open tab lets a newer app upgrade the database, then asks to be updated", async () => {
  newDevice();
  const { library, said } = await openTab();
  await openDB("dino-arcade", 99);
  await library.keep([guest("coins")]);
  assert.match(said[0], /update the app/);
});

Deno.test("a manifest that holds a function is saved without it", async () => {
  newDevice();
  const requires = [{ name: "pong", players: () => 2 }];
  await (await openTab()).library.keep([{ ...guest("bricks"), requires }]);
  assert.deepEqual((await openTab()).library.list()[0].requires, [{ name: "pong" }]);
});
