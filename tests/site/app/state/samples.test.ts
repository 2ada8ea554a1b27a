import assert from "node:assert/strict";
import { openDB } from "idb";
import { originOf } from "../../../../site/app/state/origins.ts";
import { listPublications } from "../../../../site/app/state/publications.ts";
import GALLERY from "../../../fixtures/storage/gallery-1.json" with { type: "json" };
import LIBRARY from "../../../fixtures/storage/library-1.json" with { type: "json" };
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
