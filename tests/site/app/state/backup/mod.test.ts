import assert from "node:assert/strict";
import * as fc from "fast-check";
import { makeBackup, readBackup, restoreInto } from "../../../../../site/app/state/backup/mod.ts";
import { openMixes } from "../../../../../site/app/state/mixes/mod.ts";
import { readResults, RECORDS } from "../../../../../site/app/state/records.ts";
import { openSettings } from "../../../../../site/app/state/settings.ts";
import { failing, guest, newDevice, openTab, sources } from "../library/device.ts";

/** People hold files like this already, so it is never edited: a new version gets its own. */
const SAMPLE = Deno.readTextFileSync(
  new URL("../../../../fixtures/backup/version-1.backup.txt", import.meta.url),
);

const read = (text: string) => readBackup(new TextEncoder().encode(text));
const contents = async (tab) => JSON.parse((await makeBackup(tab)).text);

function altered(change): string {
  const backup = JSON.parse(SAMPLE);
  change(backup);
  return JSON.stringify(backup);
}

Deno.test("version 1 restores whole, and a second restore adds nothing", async () => {
  newDevice();
  const tab = await openTab();
  for (const _ of ["once", "twice"]) {
    const report = await restoreInto(tab, read(SAMPLE));
    assert.equal(
      report,
      "Restored 2 plugins, 1 earlier version, 1 project, 3 settings, and 2 records.",
    );
    assert.deepEqual(await contents(await openTab()), JSON.parse(SAMPLE));
  }
});

Deno.test("version 2 restores whole, with each mix on its own version of a guest", async () => {
  const text = Deno.readTextFileSync(
    new URL("../../../../fixtures/backup/version-2.backup.txt", import.meta.url),
  );
  newDevice();
  const tab = await openTab();
  for (const _ of ["once", "twice"]) {
    assert.match(await restoreInto(tab, read(text)), /3 settings, 2 mixes, and 2 records\.$/);
    assert.deepEqual(await contents(await openTab()), JSON.parse(text));
  }
  const mixes = openMixes(tab.store, openSettings(tab.store), tab.library);
  await mixes.loadGuests();
  const [older, named] = mixes.list().filter(({ kind }) => kind === "own");
  assert.notDeepEqual(sources(older.mix.guests), sources(tab.library.list()).slice(0, 1));
  assert.deepEqual(sources(older.mix.guests), sources(await tab.library.history("heavy")));

  mixes.rename(named.id, "Renamed");
  await restoreInto(tab, read(text));
  assert.equal(mixes.get(named.id).name, "Renamed");
});

Deno.test("the gallery's secrets are restored beside this device's own", async () => {
  const text = Deno.readTextFileSync(
    new URL("../../../../fixtures/backup/version-1-published.backup.txt", import.meta.url),
  );
  newDevice();
  const tab = await openTab();
  assert.match(await restoreInto(tab, read(text)), /2 gallery secrets/);
  await restoreInto(tab, read(text));
  assert.deepEqual(await contents(await openTab()), JSON.parse(text));

  const other = text.replaceAll("0123", "9999");
  await restoreInto(tab, read(other));
  assert.deepEqual(
    new Set((await contents(await openTab())).publications),
    new Set([text, other].flatMap((each) => JSON.parse(each).publications)),
  );
});

Deno.test("any source comes back exactly", async () => {
  const source = fc.string({ unit: fc.nat(0x17f).map((code) => String.fromCharCode(code)) });
  const property = fc.asyncProperty(source, async (source) => {
    newDevice();
    const tab = await openTab();
    await tab.library.keep([guest("coins", source)]);
    assert.deepEqual(sources(read((await makeBackup(tab)).text).plugins.kept), [source]);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

Deno.test("restoring keeps the newer plugin, this device's choices and both sets of records", async () => {
  newDevice();
  const tab = await openTab();
  const settings = openSettings(tab.store);
  settings.set({ volume: 1, mods: { "heavy": false, "mine": true } });
  tab.store.write(RECORDS, [{ score: 500, at: 1, revisions: {} }], "runner");
  await tab.library.keep([guest("heavy", "mine")]);

  assert.match(await restoreInto(tab, read(SAMPLE)), /Of Heavy, the newer is in use/);
  assert.equal(sources(tab.library.list())[0], "mine");
  assert.equal((await tab.library.history("heavy")).length, 2);
  assert.equal(settings.get("volume"), 1);
  assert.deepEqual(settings.get("mods"), { "heavy": false, "mine": true, "mars": true });
  assert.deepEqual(readResults(tab.store, "runner").map(({ score }) => score), [900, 500, 120]);
});

Deno.test("a backup's newer plugin takes over, and this device's goes to its history", async () => {
  newDevice();
  const tab = await openTab();
  await tab.library.merge({ kept: [{ plugin: guest("heavy", "mine"), keptAt: 1 }], earlier: [] });
  await restoreInto(tab, read(SAMPLE));
  assert.match(sources(tab.library.list())[0], /definePlugin/);
  assert.ok(sources(await tab.library.history("heavy")).includes("mine"));
});

for (
  const [part, fill] of Object.entries({
    plugins: () =>
      failing(IDBObjectStore.prototype, "put", "QuotaExceededError", (_, key) => key === "mars"),
    records: () =>
      failing(
        Object.getPrototypeOf(localStorage),
        "setItem",
        "QuotaExceededError",
        (key) => key.includes("records"),
      ),
  })
) {
  Deno.test(`when storage fills among the ${part}, nothing is restored`, async () => {
    newDevice();
    const tab = await openTab();
    openSettings(tab.store).set({ mods: { mine: true } });
    const before = await contents(tab);
    using _ = fill();
    await assert.rejects(restoreInto(tab, read(SAMPLE)), /full.*Nothing was restored/);
    assert.deepEqual(await contents(await openTab()), before);
  });
}

Deno.test("a file that is not valid is refused, with the cause", () => {
  const skinOf = (backup) => backup.plugins.kept[1].plugin.adds[0].value;
  const cases = [
    ["hello", /not a Dino Arcade backup/],
    [SAMPLE.slice(0, -40), /cut short/],
    [altered((backup) => backup.version = 4), /Update the app/],
    [
      altered((backup) =>
        Object.assign(backup, { version: 2, values: { "pets/rex": { version: 1, value: 1 } } })
      ),
      /Update the app/,
    ],
    [altered((backup) => backup.settings.volume = 11), /settings\.volume/],
    [altered((backup) => backup.settings.unheard = 1), /settings\.unheard/],
    [altered((backup) => backup.records.runner[0].score = "9"), /records\.runner/],
    [altered((backup) => backup.plugins.kept[0].plugin.title = {}), /kept\.0\.plugin\.title/],
    [altered((backup) => skinOf(backup).sounds[0].volume = 50), /a sound is not valid/],
  ];
  for (const [text, cause] of cases) assert.throws(() => read(text), cause);
});

Deno.test("a manifest cannot bring in fields of its own", () => {
  const text = altered((backup) => backup.plugins.kept[0].plugin.players = "not a function");
  assert.deepEqual(read(text), read(SAMPLE));
});

Deno.test("a backup reads the same after an editor has saved it", () => {
  const text = `\ufeff${JSON.stringify(JSON.parse(SAMPLE), null, 2).replaceAll("\n", "\r\n")}`;
  const utf16 = Uint16Array.from(text.split(""), (unit) => unit.charCodeAt(0));
  assert.deepEqual(read(text), read(SAMPLE));
  assert.deepEqual(readBackup(new Uint8Array(utf16.buffer)), read(SAMPLE));
});
