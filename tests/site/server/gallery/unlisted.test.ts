import assert from "node:assert/strict";
import { heldChecker, hostedGallery, payloadOf, tinyGame } from "./harness.ts";

const TOKEN = "t".repeat(32);
const textAt = async (url: string) => (await fetch(url)).text();

Deno.test("an unlisted entry has a link, is shown nowhere else, and can be withdrawn", async () => {
  await using site = await hostedGallery({ checker: heldChecker() });
  const { client } = site;
  const shown = () =>
    Promise.all([
      ...[{}, { q: "tiny" }, { game: "tiny" }, { sort: "played" }].map((it) => client.list(it)),
      ...["gallery", "gallery?q=tiny"].map((path) => textAt(site.url + path)),
    ]);
  const before = await shown();
  const parcel = payloadOf("// For friends");
  const { id, link, secret } = await client.publish({ parcel, unlisted: true });
  await client.countPlay(id);
  assert.deepEqual(await shown(), before);
  assert.deepEqual((await client.get(id)).parcel, parcel);
  assert.match(await textAt(link), /name="robots" content="noindex"[^]*Not listed/);
  assert.deepEqual((await client.copies(secret)).map(({ unlisted }) => unlisted), [true]);
  assert.deepEqual(await client.publish({ parcel, unlisted: true }), { id, link, created: false });

  const remix = await client.publish({ parcel: payloadOf("// A remix"), remixOf: id });
  assert.equal((await client.get(remix.id)).remixOf, null);
  assert.doesNotMatch(await textAt(remix.link), new RegExp(`${id}|noindex`));
  const replaces = { id: remix.id, secret: remix.secret };
  await assert.rejects(client.publish({ parcel, replaces, unlisted: true }), /no versions/);

  await client.withdraw(id, secret);
  await assert.rejects(client.get(id), { code: "gone" });
  const listed = await client.publish({ parcel });
  assert.equal((await client.list({ q: "tiny" })).plugins[0].id, listed.id);
});

Deno.test("an unlisted entry is checked, limited and moderated like any other", async () => {
  await using site = await hostedGallery({ operatorToken: TOKEN });
  const { client, call } = site;
  const send = (source: string, unlisted = true) =>
    client.publish({ parcel: payloadOf(source), unlisted });
  await assert.rejects(send(tinyGame({ update: "null.rows" })), { code: "refused" });
  await assert.rejects(send(`//${"x".repeat(1_000_000)}`), { code: "too-large" });
  for (const body of ["null", "[]", "7"]) {
    assert.equal((await call("POST", "unlisted", body)).status, 400, body);
  }

  const { id } = await send(tinyGame());
  await client.report(id, "Rude");
  const operator = { authorization: `Bearer ${TOKEN}` };
  assert.equal((await call("GET", "reports", undefined, operator)).reports[0].id, id);
  await call("POST", `plugins/${id}/hidden`, undefined, operator);
  await assert.rejects(client.get(id), { code: "gone" });
  for (const unlisted of [true, false]) {
    await assert.rejects(send(tinyGame(), unlisted), { code: "gone" });
  }
});
