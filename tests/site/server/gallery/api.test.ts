import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, inflateSync } from "node:zlib";
import { EXAMPLES } from "../../../../plugins/mod.ts";
import { hashedPath } from "../../../../site/build/app.ts";
import { makeSecret, MAX_ENTRY_BYTES, THUMBNAIL } from "../../../../site/gallery/mod.ts";
import { builtApp } from "../../../built-app.ts";
import { scratch } from "../../../scratch.ts";
import { heldChecker, hostedGallery, payloadOf, tinyGame } from "./harness.ts";

const TOKEN = "the-operators-own-token";
const NO_SUCH_ID = "000000000000";
const AS_OPERATOR = { authorization: `Bearer ${TOKEN}` };

/** Each pixel of a thumbnail, as `rrggbbaa`. */
async function fetchPixels(url: string): Promise<string[]> {
  const response = await fetch(url);
  assert.equal(response.headers.get("content-type"), "image/png");
  const png = Buffer.from(await response.arrayBuffer());
  assert.deepEqual({ w: png.readUInt32BE(16), h: png.readUInt32BE(20) }, THUMBNAIL);
  const start = png.indexOf("IDAT");
  const end = start + 4 + png.readUInt32BE(start - 4);
  assert.equal(png.readUInt32BE(end), crc32(png.subarray(start, end)));
  const rows = inflateSync(png.subarray(start + 4, end)).toString("hex");
  return rows.match(new RegExp(`.{${2 + THUMBNAIL.w * 8}}`, "g"))!
    .flatMap((row) => row.slice(2).match(/.{8}/g)!);
}

Deno.test("the first listing has the examples, to search, filter, rank and look at", async () => {
  await using site = await hostedGallery();
  const { client } = site;
  const names = async (search = {}) => (await client.list(search)).plugins.map(({ name }) => name);
  assert.deepEqual(await names(), EXAMPLES);
  assert.deepEqual(await names({ game: "pong" }), ["multi-ball", "bricks", "power-ups"]);
  assert.deepEqual(await names({ q: "'; DROP TABLE entries; --" }), []);

  const [magnet] = (await client.list({ q: "MAGN" })).plugins;
  const { parcel } = await client.get(magnet.id);
  assert.deepEqual(parcel.guests.map(({ file }) => file), ["coins.ts", "coin-magnet.ts"]);
  assert.ok(new Set(await fetchPixels(client.thumbnailUrl(magnet.id))).size > 10);
  assert.deepEqual(await client.publish({ parcel }), {
    id: magnet.id,
    link: `${site.url}p/${magnet.id}`,
    created: false,
  });
  await assert.rejects(client.withdraw(magnet.id, "null"), { code: "forbidden" });

  for (let play = 0; play < 8; play++) await client.countPlay(magnet.id);
  const [favourite] = (await client.list({ sort: "played" })).plugins;
  assert.deepEqual([favourite.name, favourite.plays], ["coin-magnet", 5]);
});

Deno.test("a restart adds no example twice, and a changed one replaces itself", async () => {
  using data = scratch();
  const app = new Map(await builtApp());
  async function listOnce() {
    await using site = await hostedGallery({ app, dataDir: data.path });
    return (await site.client.list()).plugins;
  }
  const before = await listOnce();
  const path = hashedPath(app, "examples.json");
  const sources = JSON.parse(new TextDecoder().decode(app.get(path)));
  sources["double-jump"] += "// Better.\n";
  app.set(path, new TextEncoder().encode(JSON.stringify(sources)));
  const [changed, ...others] = await listOnce();
  assert.deepEqual(others, before.slice(1));
  assert.equal(changed.name, before[0].name);
  assert.notEqual(changed.id, before[0].id);
});

Deno.test("an entry is stored once, and only its secret replaces or withdraws it", async () => {
  await using site = await hostedGallery({ publicUrl: "https://example.org/dino/" });
  const { client } = site;
  const [original] = (await client.list()).plugins;
  const title = `<b>"Tiny"</b> 🦖`;
  const source = tinyGame({ title });
  const first = { parcel: payloadOf(source), remixOf: original.id };
  const receipts = await Promise.all([client.publish(first), client.publish(first)]);
  const { id, link, secret = "" } = receipts.find(({ created }) => created)!;
  assert.deepEqual(receipts.filter(({ secret }) => !secret), [{ id, link, created: false }]);
  assert.equal(link, `https://example.org/dino/p/${id}`);
  for (const file of readdirSync(site.folder.path)) {
    assert.ok(!readFileSync(join(site.folder.path, file)).includes(secret), file);
  }

  const resaved = payloadOf(`\ufeff${source.replaceAll("\n", "\r\n")}`, "copy.ts");
  const retried = await client.publish({ parcel: { ...resaved, tuning: {} }, secret });
  assert.deepEqual(retried, { id, link, created: false, secret });
  const entry = await client.get(id);
  assert.deepEqual([entry.title, entry.game, entry.remixOf], [title, "tiny", original]);
  assert.deepEqual(new Set(await fetchPixels(client.thumbnailUrl(id))), new Set(["ff0000ff"]));

  const parcel = payloadOf(tinyGame({ title: "Tiny 2" }));
  const wrong = { id, secret: makeSecret() };
  await assert.rejects(client.publish({ parcel, replaces: wrong }), { code: "forbidden" });
  const second = await client.publish({ parcel, replaces: { id, secret } });
  assert.equal((await client.publish({ parcel, replaces: { id, secret } })).id, second.id);
  assert.deepEqual(await client.get(id), {
    ...entry,
    newer: (await client.list({ game: "tiny" })).plugins[0],
  });
  assert.equal((await client.get(second.id)).remixOf?.id, original.id);
  const backwards = { ...first, replaces: { id: second.id, secret } };
  await assert.rejects(client.publish(backwards), { code: "conflict" });

  await assert.rejects(client.withdraw(second.id, wrong.secret), { code: "forbidden" });
  await client.withdraw(second.id, secret);
  await assert.rejects(client.get(second.id), { code: "gone" });
  await assert.rejects(client.publish({ parcel }), { code: "gone" });
  assert.equal((await site.call("GET", `plugins/${second.id}/thumbnail.png`)).status, 410);
  assert.deepEqual(await client.get(id), entry);
});

Deno.test("a plugin that fails is refused with the reason", async () => {
  await using site = await hostedGallery();
  const { client } = site;
  const publish = (source: string) => client.publish({ parcel: payloadOf(source) });

  const body = JSON.stringify({ parcel: payloadOf(tinyGame({ update: "throw Error('Oops')" })) });
  const { status, error: { problems: [problem] } } = await site.call("POST", "plugins", body);
  assert.deepEqual([status, problem.file, problem.line], [422, "tiny.ts", 5]);
  assert.match(problem.message, /Oops/);
  await assert.rejects(publish(tinyGame({ draw: "state.score++" })), /changes state in draw/);
  await assert.rejects(publish(`export default { name: "runner" };`), /belongs to a built-in/);
  assert.equal((await client.list()).plugins.length, EXAMPLES.length);
});

Deno.test("a check that drags on holds up no page, nobody else's check and no shutdown", async () => {
  await using site = await hostedGallery({ proxyHops: 1 });
  const submission = (update: string) => ({ parcel: payloadOf(tinyGame({ update })) });
  // It keeps full speed, and the game never ends, so its check takes all the time allowed.
  const slow = site.client.publish(submission("for (let i = 0; i < 60_000; i++); return"));
  const stopped = assert.rejects(slow, { code: "unavailable", message: /stopping/ });
  const stranger = { "x-forwarded-for": "192.0.2.7" };
  const endless = await site.call(
    "POST",
    "plugins",
    JSON.stringify(submission("for (;;);")),
    stranger,
  );
  assert.equal(endless.error.code, "refused");
  assert.match(endless.error.message, /never ends/);
  assert.equal((await site.client.list()).plugins.length, EXAMPLES.length);
  await site.gallery.close();
  await stopped;
});

Deno.test("a check that outlasts its time is ended, and the plugin refused", async () => {
  await using site = await hostedGallery({ checkMs: 1 });
  const publishing = site.client.publish({ parcel: payloadOf(tinyGame()) });
  await assert.rejects(publishing, { code: "refused", message: /too slow/ });
});

Deno.test("a submission's place in the queue is told to its secret alone, while it is there", async () => {
  const checker = Object.assign(heldChecker(), { place: 3 });
  await using site = await hostedGallery({ checker });
  const placeOf = async (secret: string) =>
    (await site.call("GET", "queue", undefined, { authorization: `Bearer ${secret}` })).place;
  const secret = makeSecret();
  const { arrived, release } = checker.hold();
  const publishing = site.client.publish({ parcel: payloadOf(tinyGame()), secret });
  await arrived;
  assert.deepEqual([await placeOf(secret), await placeOf(makeSecret())], [3, null]);
  release();
  await publishing;
  assert.equal(await placeOf(secret), null);
});

Deno.test("anyone reports, and only the operator reads reports and hides", async () => {
  await using site = await hostedGallery({ operatorToken: TOKEN });
  const { client, call } = site;
  const [{ id, title }] = (await client.list()).plugins;
  await client.report(id, " It <flashes>.\r\nA lot. ");
  assert.equal((await call("GET", "reports")).status, 401);
  const guessing = { authorization: `Bearer ${TOKEN}x` };
  assert.equal((await call("POST", `plugins/${id}/hidden`, undefined, guessing)).status, 403);
  const { reports: [report] } = await call("GET", "reports", undefined, AS_OPERATOR);
  assert.deepEqual([report.id, report.title, report.reason], [id, title, "It <flashes>.\nA lot."]);

  const { parcel } = await client.get(id);
  await call("POST", `plugins/${id}/hidden`, undefined, AS_OPERATOR);
  await assert.rejects(client.get(id), { code: "gone", message: /hidden/ });
  await assert.rejects(client.publish({ parcel }), { code: "gone" });
  await assert.rejects(client.countPlay(id), { code: "gone" });
  assert.notEqual((await client.list()).plugins[0].id, id);
  await call("DELETE", `plugins/${id}/hidden`, undefined, AS_OPERATOR);
  assert.equal((await client.list()).plugins[0].id, id);
});

Deno.test("each mistake gets its status, a code and the cause", async () => {
  await using site = await hostedGallery();
  const parcel = payloadOf(tinyGame());
  const many = Array.from({ length: 51 }, (_, i) => ({ file: `${i}.ts`, source: "" }));
  const mistakes: [string, unknown, number, string, RegExp][] = [
    ["GET nothing", undefined, 404, "not-found", /./],
    ["PUT plugins", undefined, 405, "method-not-allowed", /./],
    ["GET plugins/%00", undefined, 404, "not-found", /no such plugin/],
    ["GET plugins?sort=best", undefined, 400, "bad-request", /newest or played/],
    ["GET plugins?game=%00", undefined, 400, "bad-request", /name of a game/],
    ["GET plugins?after=nowhere", undefined, 400, "bad-request", /first page/],
    [`GET plugins?q=${"x".repeat(201)}`, undefined, 400, "bad-request", /200 characters/],
    ["GET reports", undefined, 401, "unauthorised", /Bearer/],
    [`DELETE plugins/${NO_SUCH_ID}`, undefined, 401, "unauthorised", /Bearer/],
    [`POST plugins/${NO_SUCH_ID}/plays`, undefined, 404, "not-found", /no such plugin/],
    [`POST plugins/${NO_SUCH_ID}/reports`, { reason: " " }, 400, "bad-request", /reason/],
    ["POST plugins", undefined, 400, "bad-request", /not JSON/],
    ["POST plugins", null, 400, "bad-request", /"parcel"/],
    ["POST plugins", { parcel: { guests: [] } }, 400, "bad-request", /"guests"/],
    ["POST plugins", { parcel: payloadOf("", "../x.ts") }, 400, "bad-request", /file's name/],
    ["POST plugins", { parcel, secret: "short" }, 400, "bad-request", /32 to 200/],
    ["POST plugins", { parcel, remixOf: NO_SUCH_ID }, 404, "not-found", /remix/],
    ["POST plugins", { parcel: { guests: many } }, 413, "too-large", /51 files/],
    ["POST plugins", { parcel: payloadOf("é".repeat(MAX_ENTRY_BYTES / 2)) }, 413, "too-large", /./],
  ];
  for (const [request, body, status, code, cause] of mistakes) {
    const [method, path] = request.split(" ");
    const answer = await site.call(method, path, JSON.stringify(body));
    assert.deepEqual([answer.status, answer.error.code], [status, code], request);
    assert.match(answer.error.message, cause);
  }
  const asForm = await site.call("POST", "plugins", "{}", { "content-type": "text/plain" });
  assert.equal(asForm.error.code, "unsupported-type");
  const noOperator = await site.call("GET", "reports", undefined, AS_OPERATOR);
  assert.match(noOperator.error.message, /DINO_OPERATOR_TOKEN/);
});

Deno.test("a body of no stated length is refused at the limit, before it ends", async () => {
  await using site = await hostedGallery();
  let sender!: ReadableStreamDefaultController;
  const body = new ReadableStream({ start: (controller) => void (sender = controller) });
  sender.enqueue(new Uint8Array(20_000));
  const { status } = await site.call("POST", `plugins/${NO_SUCH_ID}/reports`, body);
  sender.close();
  assert.equal(status, 413);
});

for (const proxyHops of [0, 1]) {
  Deno.test(`with ${proxyHops} proxies, a rate limit follows the address it trusts`, async () => {
    await using site = await hostedGallery({ proxyHops });
    const [{ id }] = (await site.client.list()).plugins;
    const report = (from: string) =>
      site.call("POST", `plugins/${id}/reports`, '{"reason":"Spam"}', { "x-forwarded-for": from });
    for (let i = 0; i < 20; i++) {
      assert.equal((await report(`192.0.2.${i}, 2001:db8::${i}`)).status, 200);
    }
    const { status, headers, error } = await report("2001:DB8:0:0:ffff::1");
    assert.deepEqual([status, error.code], [429, "rate-limited"]);
    assert.ok(Number(headers.get("retry-after")) > 0);
    assert.equal((await report("2001:db8:0:1::1")).status, proxyHops ? 200 : 429);
  });
}

Deno.test("while the store is down the API answers 503, and then it recovers", async () => {
  using folder = scratch();
  folder.write("data", "A file, where the folder should be.");
  const outages: string[] = [];
  const dataDir = join(folder.path, "data");
  await using site = await hostedGallery({ dataDir, onOutage: (cause) => outages.push(cause) });
  for (const method of ["GET", "POST"]) {
    const { status, error } = await site.call(method, "plugins");
    assert.deepEqual([status, error.code], [503, "unavailable"]);
    assert.ok(!error.message.includes(folder.path));
  }
  assert.equal(outages.length, 1);
  Deno.removeSync(dataDir);
  assert.equal((await site.client.list()).plugins.length, EXAMPLES.length);
});
