import assert from "node:assert/strict";
import { join } from "node:path";
import { galleryClient } from "../../../site/gallery/mod.ts";
import { RATES } from "../../../site/server/gallery/rates.ts";
import { openStore } from "../../../site/server/gallery/store/mod.ts";
import { galleryServer, neighbour } from "./gallery-server.ts";
import { cable, postgresTest, startPostgres } from "../../postgres.ts";
import { ROOT, scratch } from "../../scratch.ts";
import { until } from "../../until.ts";

const payloadOf = (name: string) => ({
  guests: [{
    file: `${name}.ts`,
    source: `import { definePlugin } from "dino";
      export default definePlugin({ name: "${name}", init() {} });`,
  }],
});

async function statusOf(url: string): Promise<number> {
  const response = await fetch(url);
  await response.arrayBuffer();
  return response.status;
}

/** Stops the second server, and kills the first. */
async function shareAndKill(t: Deno.TestContext, options, servers) {
  const [a, b] = servers.map(({ url }) => galleryClient(url));

  await t.step("two servers share one gallery and its rate limits", async () => {
    const [page, same] = await Promise.all([a.list(), b.list()]);
    assert.deepEqual(page, same);
    const { id } = page.plugins.at(-1);
    await a.countPlay(id);
    assert.equal((await b.list({ sort: "played" })).plugins[0].id, id);

    for (let i = 0; i < RATES.report.perHour; i++) await [a, b][i % 2].report(id, "Rude");
    for (const each of [a, b]) {
      await assert.rejects(each.report(id, "Rude"), { code: "rate-limited" });
    }
  });

  await t.step("killed in the middle of publishing, one loses nothing acknowledged", async () => {
    await servers[1][Symbol.asyncDispose]();
    const { id } = await a.publish({ parcel: payloadOf("first") });
    const cutShort = assert.rejects(a.publish({ parcel: payloadOf("second") }), {
      code: "unreachable",
    });
    await statusOf(`${servers[0].url}healthz`);
    await Promise.all([cutShort, servers[0].kill()]);

    await using held = new AsyncDisposableStack();
    const store = held.adopt(openStore(options), (store) => store.close());
    assert.equal((await store.list({ text: "first", limit: 1 })).entries[0].id, id);
    assert.deepEqual((await store.get(id)).parcel.guests, payloadOf("first").guests);
    assert.ok((await store.thumbnail(id)).length > 0);
  });

  // A server spends its time checking. This does nothing but write, so it dies in a transaction.
  await t.step(
    "killed in the middle of a write, a store keeps each entry whole or not",
    async () => {
      const writer = new Deno.Command(Deno.execPath(), {
        args: [
          "run",
          "-A",
          join(ROOT, "tests/site/server/store-writer.ts"),
          JSON.stringify(options),
        ],
        stdout: "piped",
      }).spawn();
      let acknowledged = "";
      for await (const text of writer.stdout.pipeThrough(new TextDecoderStream())) {
        const before = acknowledged;
        acknowledged += text;
        if (!before.includes("w10\n") && acknowledged.includes("w10\n")) writer.kill("SIGKILL");
      }
      assert.equal((await writer.status).signal, "SIGKILL");

      await using held = new AsyncDisposableStack();
      const store = held.adopt(openStore(options), (store) => store.close());
      const ids = acknowledged.trim().split("\n");
      if (await store.get(`w${ids.length}`)) ids.push(`w${ids.length}`);
      const { entries } = await store.list({ text: "written", limit: ids.length });
      assert.deepEqual(entries.map(({ id }) => id), ids.toReversed());
      for (const id of ids) assert.equal((await store.thumbnail(id)).length, 50_000);
    },
  );
}

Deno.test("dino serve on SQLite", async (t) => {
  using folder = scratch();
  const options = { dataDir: folder.path };
  await using a = await galleryServer(options);
  await using b = await neighbour(options);
  await shareAndKill(t, options, [a, b]);
});

postgresTest("dino serve on PostgreSQL", async (t) => {
  using folder = scratch();
  await using postgres = await startPostgres();
  using line = cable(await postgres.database());
  const options = { dataDir: folder.path, databaseUrl: line.url };
  line.cut();
  await using a = await galleryServer(options);
  await using b = await neighbour(options);

  await t.step("with the database down the gallery answers 503, and the game loads", async () => {
    for (const when of ["from the start", "later"]) {
      line.cut();
      for (const [path, status] of [["gallery", 503], ["api/v1/plugins", 503], ["", 200]]) {
        assert.equal(await statusOf(a.url + path), status, `/${path}, down ${when}`);
      }
      await line.mend();
      await until(async () => {
        const statuses = await Promise.all([a, b].map(({ url }) => statusOf(`${url}gallery`)));
        return statuses.every((status) => status === 200);
      });
    }
  });
  await shareAndKill(t, options, [a, b]);
  assert.deepEqual([...Deno.readDirSync(folder.path)], []);
});
