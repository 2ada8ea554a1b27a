import assert from "node:assert/strict";
import { makeBackup, readBackup, restoreInto } from "../../../../../site/app/state/backup/mod.ts";
import { openDatabase } from "../../../../../site/app/state/storage/database.ts";
import SAMPLE from "../../../../fixtures/drafts/version-1.json" with { type: "json" };
import { until } from "../../../../until.ts";
import { failing, guest, install, newDevice, openTab } from "../library/device.ts";

const DAY_MS = 86_400_000;
const past = async (drafts, id) => (await drafts.history(id)).map(({ source }) => source);
const texts = (drafts) => drafts.list().map(({ source }) => source);
const put = (store, value, key) =>
  openDatabase().transact((tx) => tx.objectStore(store).put(value, key));
const backUp = async (tab) => readBackup(new TextEncoder().encode((await makeBackup(tab)).text));

async function tab() {
  const opened = await openTab();
  await opened.drafts.refresh();
  return opened;
}

/** A new device, with one saved draft and a clock that the test moves. */
async function begin(source = "first") {
  newDevice();
  const opened = await tab();
  const { id } = opened.drafts.create(source);
  await opened.drafts.refresh();
  const { now } = Date;
  let aheadMs = 0;
  Date.now = () => now() + aheadMs;
  const pass = (ms: number) => aheadMs += ms;
  return { ...opened, id, pass, [Symbol.dispose]: () => Date.now = now };
}

Deno.test("version 1 loads, with the edit that a killed tab left", async () => {
  newDevice();
  for (const store of ["drafts", "checkpoints"]) await put(store, SAMPLE[store].a1, "a1");
  for (const [key, value] of Object.entries(SAMPLE.localStorage)) {
    localStorage.setItem(key, JSON.stringify(value));
  }
  const { drafts, said } = await tab();
  assert.deepEqual(texts(drafts), ["third"]);
  assert.deepEqual(await past(drafts, "a1"), ["second", "first"]);
  assert.deepEqual([said, Object.keys(localStorage)], [[], []]);
});

Deno.test("a version is kept at the start, after a rest, and before a deletion or restore", async () => {
  using it = await begin();
  const long = "ab".repeat(100);
  for (const text of ["a", "ab"]) it.drafts.save(it.id, text);
  it.pass(31_000);
  for (const text of ["aba", long, "b", "bc"]) it.drafts.save(it.id, text);
  it.drafts.restore(it.id, { source: "older" });
  assert.deepEqual(await past(it.drafts, it.id), ["bc", long, "ab", "first"]);
});

Deno.test("history thins to 50, keeping the first, the newest and some between", async () => {
  using it = await begin("0");
  for (let count = 1; count <= 300; count++) {
    it.pass(60_000);
    it.drafts.save(it.id, `${count}`);
    if (count % 20 === 0) await it.drafts.refresh();
  }
  const kept = (await past(it.drafts, it.id)).map(Number);
  assert.deepEqual([kept.length, kept[0], kept[9], kept.at(-1)], [50, 299, 290, 0]);
  assert.ok(kept.some((count) => count > 100 && count < 200));
});

Deno.test("a keystroke writes one record, and reads no list and no history", async () => {
  using it = await begin();
  it.drafts.create("another");
  it.drafts.save(it.id, "a");
  await it.drafts.refresh();
  const calls = [];
  const watch = (method) =>
    failing(IDBObjectStore.prototype, method, "", () => !calls.push(method));
  using _put = watch("put"), _get = watch("get"), _all = watch("getAll");
  it.drafts.save(it.id, "ab");
  await it.drafts.history(it.id);
  // The last read is the history that was asked for.
  assert.deepEqual(calls, ["get", "put", "get"]);
});

for (const refreshed of [false, true]) {
  Deno.test(`two tabs lose neither text, ${refreshed ? "after" : "without"} a refresh`, async () => {
    using one = await begin();
    one.drafts.save(one.id, "shared");
    await one.drafts.refresh();
    const two = await tab();
    two.drafts.save(one.id, "from two");
    await two.drafts.refresh();
    if (refreshed) await one.drafts.refresh();
    one.pass(10);
    one.drafts.save(one.id, "from one");
    const { drafts } = await tab();
    assert.deepEqual(texts(drafts), ["from one"]);
    assert.ok((await past(drafts, one.id)).includes("from two"));
  });
}

Deno.test("a deleted draft can be brought back for 30 days", async () => {
  using it = await begin();
  it.drafts.setDeleted(it.id, true);
  const { drafts } = await tab();
  assert.deepEqual(texts(drafts), []);
  drafts.setDeleted(it.id, false);
  assert.deepEqual(texts(drafts), ["first"]);
  drafts.setDeleted(it.id, true);
  await drafts.refresh();
  it.pass(31 * DAY_MS);
  assert.deepEqual((await tab()).drafts.deleted(), []);
});

Deno.test("with a full database, local storage carries a draft from tab to tab", async () => {
  using it = await begin();
  {
    using _ = failing(IDBObjectStore.prototype, "put", "QuotaExceededError");
    for (const text of ["a", "ab", "abc"]) {
      const { drafts } = await tab();
      drafts.save(it.id, text);
      await drafts.refresh();
      assert.match(drafts.trouble(), /spare store.*full/);
    }
    assert.equal(Object.keys(localStorage).length, 1);
  }
  assert.deepEqual(texts((await tab()).drafts), ["abc"]);
});

Deno.test("the notices of a failed load and a failed save end with the next save that works", async () => {
  using it = await begin();
  const { drafts, standing } = await openTab();
  const broken = failing(IDBDatabase.prototype, "transaction", "InvalidStateError");
  const { id } = drafts.create("a");
  await drafts.refresh();
  assert.equal(standing().length, 2);
  broken[Symbol.dispose]();
  drafts.save(id, "ab");
  await until(() => !standing().length);
  assert.deepEqual(texts(drafts).sort(), ["ab", ...texts(it.drafts)]);
});

Deno.test("with no storage, drafts work in memory, say so once, and reach a backup", async () => {
  install("indexedDB", undefined);
  install("localStorage", undefined);
  const opened = await tab();
  const { id } = opened.drafts.create("first");
  for (const text of ["a", "ab"]) {
    opened.drafts.save(id, text);
    assert.deepEqual(await past(opened.drafts, id), ["first"]);
  }
  assert.equal(opened.said.filter((text) => /until you close/.test(text)).length, 1);
  assert.equal((await backUp(opened)).drafts[0].draft.source, "ab");
});

Deno.test("a damaged draft comes back from its history, and the others load", async () => {
  using it = await begin();
  it.drafts.save(it.id, "second");
  it.drafts.create("other");
  await it.drafts.refresh();
  await put("drafts", { source: 7 }, it.id);
  const { drafts, said } = await tab();
  assert.deepEqual(texts(drafts).sort(), ["first", "other"]);
  assert.match(said.join(), /damage/);
});

Deno.test("restoring brings back a deleted draft, and keeps both texts", async () => {
  using it = await begin();
  it.drafts.save(it.id, "backed up");
  const backup = await backUp(it);
  it.drafts.save(it.id, "later");
  it.drafts.setDeleted(it.id, true);
  await restoreInto(it, backup);
  assert.deepEqual(texts(it.drafts), ["later"]);
  assert.deepEqual(await past(it.drafts, it.id), ["backed up", "first"]);
});

Deno.test("a backup with a built-in's name in it is refused whole", async () => {
  using it = await begin();
  const backup = await backUp(it);
  backup.plugins.kept.push({ plugin: guest("audio"), keptAt: 1 });
  newDevice();
  await assert.rejects(restoreInto(await tab(), backup), /“audio” belongs to a built-in/);
  assert.deepEqual(texts((await tab()).drafts), []);
});
