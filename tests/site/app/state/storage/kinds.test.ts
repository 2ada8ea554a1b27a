import assert from "node:assert/strict";
import { computed, effect } from "@preact/signals";
import * as v from "valibot";
import {
  checkValues,
  collectValues,
  mergeValues,
} from "../../../../../site/app/state/backup/values.ts";
import { listTables, RECORDS } from "../../../../../site/app/state/records.ts";
import { openSettings, SETTINGS } from "../../../../../site/app/state/settings.ts";
import { mergeEach } from "../../../../../site/app/state/storage/kind.ts";
import { parseBackup, writeBackup } from "../../../../../site/formats/backup/mod.ts";
import { failing, newDevice, openTab } from "../library/device.ts";

/** Version 1 was a name. Version 2 is an object, which may have an age. */
const OLD_PETS = {
  key: "pets/",
  schema: v.string(),
  describe: (count) => `${count} pets`,
  merge: mergeEach((ours, theirs) => ours ?? theirs),
};
const PETS = {
  ...OLD_PETS,
  schema: v.object({ name: v.string(), age: v.optional(v.number()) }),
  migrations: [{
    up: (name) => ({ name: name.trim() }),
    down: ({ name, age }) => age === undefined ? name : undefined,
  }],
};

const stored = (key) => JSON.parse(localStorage[`dino-arcade/${key}`]);
const fileOf = (values) => writeBackup({ plugins: { kept: [], earlier: [] }, drafts: [], values });
const valuesIn = (text) => parseBackup(new TextEncoder().encode(text)).values;

function newTab() {
  newDevice();
  return openTab();
}

/** Each value that `read` has had. */
function watch(read) {
  const seen = [];
  effect(() => void seen.push(read()));
  return seen;
}

function writeFromOtherTab(name, value) {
  const key = `dino-arcade/${name}`;
  const oldValue = localStorage.getItem(key);
  const newValue = localStorage[key] = JSON.stringify({ version: 1, value });
  dispatchEvent(Object.assign(new Event("storage"), { key, oldValue, newValue }));
}

Deno.test("an older value is migrated, and each is written in the oldest version that holds it", async () => {
  const { store, said } = await newTab();
  (await openTab()).store.write(OLD_PETS, "Rex", "a");
  assert.deepEqual(store.read(PETS, "a"), { name: "Rex" });
  store.write(PETS, { name: "Tops" }, "b");
  store.write(PETS, { name: "Spike", age: 3 }, "c");
  assert.deepEqual(stored("pets/b"), { version: 1, value: "Tops" });
  assert.deepEqual(stored("pets/c"), { version: 2, value: { name: "Spike", age: 3 } });
  await Promise.resolve();
  assert.deepEqual(said, []);
});

Deno.test("a newer value is left untouched, whether or not it was read first", async () => {
  (await newTab()).store.write(PETS, { name: "Spike", age: 3 }, "a");
  const before = { ...localStorage };
  const { store, said } = await openTab();
  assert.throws(() => store.writeAll([{ kind: OLD_PETS, id: "a", value: "Rex" }]), /Update/);
  assert.equal(store.read(OLD_PETS, "a"), undefined);
  store.write(OLD_PETS, undefined, "a");
  store.write(OLD_PETS, "Rex", "a");
  assert.equal(store.read(OLD_PETS, "a"), "Rex");
  assert.deepEqual({ ...localStorage }, before);
  assert.match(said[0], /Update the app/);
});

Deno.test("a value that its migration cannot read is set aside, and told of after the read", async () => {
  const { store, said } = await newTab();
  localStorage["dino-arcade/pets/a"] = '{"version":1,"value":7}';
  const ids = watch(() => store.ids(PETS));
  assert.equal(computed(() => store.read(PETS, "a")).value, undefined);
  assert.deepEqual([said, ids], [[], [["a"]]]);
  await Promise.resolve();
  assert.match(said.join(), /^Something damaged was found in your data, and has been set aside\.$/);
  assert.deepEqual([stored("damaged/pets/a").value, ids.at(-1)], [7, []]);
});

Deno.test("a change wakes only those who read that key, from this tab or another", async () => {
  const { store } = await newTab();
  const settings = openSettings(store);
  const volumes = watch(() => settings.get("volume"));
  const tables = watch(() => listTables(store));
  settings.set({ muted: true, volume: 0.7 });
  settings.set({ volume: 0.2 });
  settings.set({ volume: 0.2 });
  writeFromOtherTab("settings/volume", 1);
  writeFromOtherTab("records/pong", []);
  store.write(RECORDS, [{ score: 1, at: 1, revisions: {} }], "pong");
  store.write(RECORDS, undefined, "pong");
  assert.deepEqual([volumes, tables], [[0.7, 0.2, 1], [[], ["pong"], []]]);
});

Deno.test("a page that comes back from the browser's cache catches up with other tabs", async () => {
  const { store } = await newTab();
  const seen = watch(() => store.read(OLD_PETS, "a"));
  (await openTab()).store.write(OLD_PETS, "Rex", "a");
  dispatchEvent(Object.assign(new Event("pageshow"), { persisted: true }));
  assert.deepEqual(seen, [undefined, "Rex"]);
});

Deno.test("what storage refused is saved once it has room, and its one notice ends", async () => {
  for (
    const retry of [
      (store) => store.write(OLD_PETS, "Spike", "c"),
      () => dispatchEvent(new Event("focus")),
    ]
  ) {
    const { store, standing } = await newTab();
    const full = failing(
      Object.getPrototypeOf(localStorage),
      "setItem",
      "QuotaExceededError",
      (key) => !key.endsWith("/c"),
    );
    store.write(OLD_PETS, "Rex", "a");
    store.write(RECORDS, [], "pong");
    retry(store);
    assert.deepEqual(standing(), [
      "Could not keep your records: this browser's storage is full or blocked.",
    ]);
    full[Symbol.dispose]();
    retry(store);
    assert.deepEqual([stored("pets/a").value, stored("records/pong").value, standing()], [
      "Rex",
      [],
      [],
    ]);
  }
});

Deno.test("undoing a write wakes its readers", async () => {
  const { store } = await newTab();
  const seen = watch(() => store.read(OLD_PETS, "a"));
  store.writeAll([{ kind: OLD_PETS, id: "a", value: "Rex" }])();
  assert.deepEqual(seen, [undefined, "Rex", undefined]);
});

Deno.test("unchanged text is checked once, and listing reads no value", async () => {
  const { store } = await newTab();
  let checks = 0;
  const kind = { key: "counted/", schema: v.custom(() => ++checks > 0) };
  for (let id = 0; id < 500; id++) store.write(kind, [id], `${id}`);
  assert.equal(store.read(kind, "7"), store.read(kind, "7"));
  let reads = 0;
  using _ = failing(Object.getPrototypeOf(localStorage), "getItem", "", () => !++reads);
  assert.deepEqual([store.ids(kind).length, checks, reads], [500, 1, 0]);
});

Deno.test("a backup is version 1 until it holds a new kind, setting or version", () => {
  const cases = [
    ["settings/volume", 1, 1],
    ["records/pong", 1, 1],
    ["records/pong", 2, 2],
    ["settings/unheard", 1, 2],
    ["pets/a", 1, 2],
  ];
  for (const [key, version, fileVersion] of cases) {
    const values = { [key]: { version, value: [] } };
    assert.equal(JSON.parse(fileOf(values)).version, fileVersion, key);
    assert.deepEqual(valuesIn(fileOf(values)), values);
  }
});

Deno.test("a kind's declaration is all that a backup needs, and an older app refuses it", async () => {
  const kinds = [SETTINGS.volume, PETS];
  const pets = new Map([["a", { name: "Rex" }], ["b", { name: "Spike", age: 3 }]]);
  const first = await newTab();
  for (const [id, pet] of pets) first.store.write(PETS, pet, id);
  const values = valuesIn(fileOf(collectValues(kinds, first.store)));
  assert.throws(() => checkValues([OLD_PETS], values), /Update the app/);
  assert.throws(() => checkValues(kinds, { "pets/a": { version: 1, value: 7 } }), /"pets\.a"/);

  const { store } = await newTab();
  checkValues(kinds, values);
  store.writeAll(mergeValues(kinds, store, values).writes);
  assert.deepEqual(store.readAll(PETS), pets);
});
