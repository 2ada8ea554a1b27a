import assert from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { openStore, StoreUnavailable } from "../../../site/server/gallery/store/mod.ts";
import { scratch } from "../../scratch.ts";
import { entry, found, runSuite } from "./store-behaviours.ts";

Deno.test("the store on SQLite", async (t) => {
  await runSuite(t, "sqlite");

  await t.step("a damaged file is unavailable and untouched, until it is moved away", async () => {
    using folder = scratch();
    const damaged = "not a database ".repeat(100);
    folder.write("gallery.sqlite", damaged);
    const store = openStore({ dataDir: folder.path });
    await assert.rejects(store.ping(), { name: "StoreUnavailable", message: /gallery\.sqlite/ });
    assert.equal(folder.read("gallery.sqlite"), damaged);
    const inFile = openStore({ dataDir: join(folder.path, "gallery.sqlite", "data") });
    await assert.rejects(inFile.ping(), StoreUnavailable);
    Deno.removeSync(join(folder.path, "gallery.sqlite"));
    assert.equal(await store.add(entry("x")), true);
    await store.close();
  });

  await t.step("a write that waits for another process's lock holds up no read", async () => {
    using folder = scratch();
    const store = openStore({ dataDir: folder.path });
    await store.ping();
    const other = new DatabaseSync(join(folder.path, "gallery.sqlite"));
    other.exec("BEGIN IMMEDIATE");
    const adding = store.add(entry("x"));
    assert.deepEqual(await found(store), []);
    other.close();
    assert.equal(await adding, true);
    await store.close();
  });
});
