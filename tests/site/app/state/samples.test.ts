import assert from "node:assert/strict";
import { openDB } from "idb";
import { openMixes } from "../../../../site/app/state/mixes/mod.ts";
import { originOf } from "../../../../site/app/state/origins.ts";
import { LAST_PLAYED } from "../../../../site/app/state/playing.ts";
import { listPublications } from "../../../../site/app/state/publications.ts";
import { openSettings } from "../../../../site/app/state/settings.ts";
import GALLERY from "../../../fixtures/storage/gallery-1.json" with { type: "json" };
import LIBRARY from "../../../fixtures/storage/library-1.json" with { type: "json" };
import MIXES from "../../../fixtures/storage/mixes-1.json" with { type: "json" };
import { newDevice, openTab } from "./library/device.ts";

Deno.test("a library in the database's first version opens whole", async () => {
  newDevice();
  const first = await openDB("dino-arcade", 1, {
    upgrade(database) {
      const plugins = database.createObjectStore("plugins");
      const history = database.createObjectStore("history", { autoIncrement: true });
      database.createObjectStore("damaged", { autoIncrement: true });
      history.createIndex("name", "plugin.name");
      for (const [name, version] of Object.entries(LIBRARY.plugins)) plugins.put(version, name);
      for (const version of LIBRARY.history) history.add(version);
    },
  });
  first.close();
  const { library, said } = await openTab();
  const versions = { kept: Object.values(LIBRARY.plugins), earlier: LIBRARY.history };
  assert.deepEqual([await library.readAll(), said], [versions, []]);
});

Deno.test("the gallery's secrets and origins of version 1 are still read", async () => {
  newDevice();
  Object.assign(localStorage, GALLERY);
  const { store, said } = await openTab();
  const ids = listPublications(store).map(({ entry }) => entry?.id);
  assert.deepEqual(ids, [undefined, "hgfedcba5432"]);
  assert.deepEqual([originOf(store, "// Pogo."), said], ["abcdefgh2345", []]);
});

Deno.test("own mixes, recent mixes and the last played of version 1 are still read", async () => {
  newDevice();
  Object.assign(localStorage, MIXES);
  const { store, library, said } = await openTab();
  const mixes = openMixes(store, openSettings(store), library);
  const [kept, named, recent] = mixes.list().filter(({ kind }) => kind !== "plain");
  assert.deepEqual([named.name, named.mix], ["¡Salto! 月", {
    game: "runner",
    mode: "sprint",
    mods: ["double-jump", "coins"],
    without: ["pterodactyls"],
    tuning: { runner: { gravity: 1400 } },
    skin: "ninja",
    seed: 7,
    guests: [],
  }]);
  assert.deepEqual([kept.origin, kept.missing], ["entry:abcdefgh2345", ["heavy"]]);
  assert.deepEqual([recent.kind, recent.name], ["recent", "From Ana"]);
  assert.match(recent.mix.guests[0].guest.source, /definePlugin/);
  assert.deepEqual([store.read(LAST_PLAYED), said], [{ kind: "race", id: named.id }, []]);
});
