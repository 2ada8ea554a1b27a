/** A gallery that the released server wrote, opened by today's. It speaks only HTTP. */

import assert from "node:assert/strict";
import { postgresTest, startPostgres } from "../postgres.ts";
import { ROOT, scratch } from "../scratch.ts";
import { checkOutRelease } from "./checkout.ts";
import { OPERATOR_TOKEN, serve } from "./command-line.ts";

const payloadOf = (name: string, title: string) => ({
  guests: [{
    file: `${name}.ts`,
    source: `import { definePlugin } from "dino";
export default definePlugin({ name: "${name}", title: "${title}", author: "Zoë", description: "月 🦖" });`,
  }],
});

function apiAt(site: string) {
  async function call(method: string, path: string, { body, secret } = {}) {
    const headers = { "content-type": "application/json" };
    if (secret) headers.authorization = `Bearer ${secret}`;
    const request = { method, headers, body: JSON.stringify(body) };
    const response = await fetch(`${site}api/v1/${path}`, request);
    return { status: response.status, answer: await response.json() };
  }
  async function succeed(method: string, path: string, options?) {
    const { status, answer } = await call(method, path, options);
    assert.ok(status < 300, `${method} ${path}: ${JSON.stringify(answer)}`);
    return answer;
  }
  const publish = (body) => succeed("POST", "plugins", { body });
  async function listAll(query = "", after = "") {
    const { plugins, next } = await succeed("GET", `plugins?${query}${after}`);
    return next ? [...plugins, ...await listAll(query, `&after=${next}`)] : plugins;
  }
  return { call, succeed, publish, listAll };
}

/** Today's answers may have more fields than the release's, so those are left out. */
function withFieldsOf(model, value) {
  if (!(model instanceof Object && value instanceof Object)) return value;
  if (Array.isArray(value)) return value.map((item, at) => withFieldsOf(model[at], item));
  const fields = Object.keys(model).map((key) => [key, withFieldsOf(model[key], value[key])]);
  return Object.fromEntries(fields);
}

async function upgradeGallery(databaseUrl?: string) {
  using data = scratch();
  const hosting = { dataDir: data.path, databaseUrl };
  await using released = await serve(await checkOutRelease(), hosting);
  const { call, succeed, publish, listAll } = apiAt(released.url);
  const operator = { secret: OPERATOR_TOKEN };
  // A server lists its own examples too. Today's may add to them, but their links must still open.
  const examples = await listAll();
  const list = async (query = "") =>
    (await listAll(query)).filter(({ author }) => author === "Zoë");

  const first = await publish({ parcel: payloadOf("comet", "Comet") });
  const second = await publish({
    parcel: payloadOf("comet", "Brighter comet"),
    replaces: { id: first.id, secret: first.secret },
  });
  const remix = await publish({ parcel: payloadOf("cafe", "Café"), remixOf: second.id });
  const withdrawn = await publish({ parcel: payloadOf("regret", "Regret") });
  const hidden = await publish({ parcel: payloadOf("rude", "Rude") });
  await succeed("DELETE", `plugins/${withdrawn.id}`, withdrawn);
  await succeed("POST", `plugins/${hidden.id}/hidden`, operator);
  await succeed("POST", `plugins/${second.id}/plays`, { body: {} });
  await succeed("POST", `plugins/${remix.id}/reports`, { body: { reason: "Too bright." } });

  async function read() {
    const entries = [];
    for (const { id } of [first, second, remix]) {
      entries.push(await succeed("GET", `plugins/${id}`));
    }
    const exampleParcels = [];
    for (const { id } of examples) {
      exampleParcels.push((await succeed("GET", `plugins/${id}`)).parcel);
    }
    const thumbnail = await fetch(`${released.url}api/v1/plugins/${remix.id}/thumbnail.png`);
    const page = await fetch(second.link);
    return {
      entries,
      exampleParcels,
      newest: await list(),
      mostPlayed: await list("sort=played"),
      byTitle: await list("q=brighter"),
      byAuthor: await list("q=zoe&game=runner"),
      withdrawn: (await call("GET", `plugins/${withdrawn.id}`)).status,
      hidden: (await call("GET", `plugins/${hidden.id}`)).status,
      ...await succeed("GET", "reports", operator),
      thumbnail: (await thumbnail.bytes()).toBase64(),
      shortLinkOpens: (await page.text()).includes("Brighter comet"),
    };
  }

  const before = await read();
  const ids = (listings) => listings.map(({ id }) => id);
  assert.deepEqual([before.newest, before.mostPlayed, before.byTitle, before.byAuthor].map(ids), [
    [remix.id, second.id],
    [second.id, remix.id],
    [second.id],
    [remix.id, second.id],
  ]);
  assert.deepEqual([before.withdrawn, before.reports.length, before.shortLinkOpens], [
    410,
    1,
    true,
  ]);
  assert.equal(examples.length, 15);
  await released.stop();

  await using _today = await serve(ROOT, { ...hosting, port: released.port });
  assert.deepEqual(withFieldsOf(before, await read()), before);

  const again = await publish({ parcel: payloadOf("cafe", "Café") });
  assert.deepEqual([again.id, again.created], [remix.id, false], "the same content, the same id");
  const third = await publish({
    parcel: payloadOf("comet", "Brightest comet"),
    replaces: { id: second.id, secret: second.secret },
  });
  assert.equal((await succeed("GET", `plugins/${first.id}`)).newer.id, third.id);

  const entry = `plugins/${remix.id}`;
  assert.equal((await call("DELETE", entry, { secret: first.secret })).status, 403);
  await succeed("DELETE", entry, { secret: remix.secret });
  assert.equal((await call("GET", entry)).status, 410);
  await succeed("DELETE", `plugins/${hidden.id}/hidden`, operator);
  assert.deepEqual(ids(await list()), [third.id, hidden.id]);
}

Deno.test("a released gallery in SQLite is read whole, and its secrets still work", async () => {
  await upgradeGallery();
});

postgresTest(
  "a released gallery in PostgreSQL is read whole, and its secrets still work",
  async () => {
    await using postgres = await startPostgres();
    await upgradeGallery(await postgres.database());
  },
);
