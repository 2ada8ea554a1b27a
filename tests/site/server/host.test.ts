/** What the site does over HTTP, whichever host serves it. */

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { hashedPath } from "../../../site/build/app.ts";
import { createSite } from "../../../site/server/mod.ts";
import type { Route } from "../../../site/server/route.ts";
import { builtApp } from "../../built-app.ts";
import { hosted, hosting } from "./hosted.ts";

async function withRoutes(...routes: Route[]) {
  return hosting({ ...createSite(await builtApp()), routes });
}

Deno.test("every file of the app is served whole, with a known type", async () => {
  await using server = await hosted();
  for (const [path, bytes] of await builtApp()) {
    const { status, headers, body } = await server.ask(`/${path}`);
    assert.equal(status, 200, path);
    const expected = path === "site.json" ? Buffer.from('{"about":true,"gallery":false}') : bytes;
    assert.ok(body.equals(expected), path);
    assert.notEqual(headers["content-type"], "application/octet-stream", path);
  }
});

Deno.test("hashed files are immutable, and the page and the worker revalidate", async () => {
  await using server = await hosted();
  const style = await server.ask(`/${hashedPath(await builtApp(), "page.css")}`);
  assert.match(style.headers["cache-control"]!, /max-age=31536000, immutable/);
  for (const path of ["/", "/?seed=1", "/sw.js"]) {
    const { headers } = await server.ask(path);
    assert.equal(headers["cache-control"], "no-cache");
    assert.equal((await server.ask(path, { "if-none-match": `"x", ${headers.etag}` })).status, 304);
    assert.equal((await server.ask(path, { "if-none-match": '"x"' })).status, 200);
  }
});

Deno.test("text comes in the smallest encoding that the client takes", async () => {
  await using server = await hosted();
  const { body: plain } = await server.ask("/");
  const taking = (encodings: string) => server.ask("/", { "accept-encoding": encodings });
  assert.deepEqual(brotliDecompressSync((await taking("gzip, br")).body), plain);
  const { body, headers } = await taking("br;q=0, gzip;q=0.5");
  assert.deepEqual(gunzipSync(body), plain);
  assert.equal(headers["content-encoding"], "gzip");
  assert.match(headers.vary!, /accept-encoding/i);
});

Deno.test("HEAD gives the status and headers of GET, and no body", async () => {
  await using server = await hosted();
  const files = ["/", "/sw.js", "/icons/192.png"];
  const routes = ["/docs", "/docs/hosting", "/docs/", "/healthz", "/gallery", "/api/plugins"];
  for (const path of [...files, ...routes, "/nope", "/docs/nope", "/api/v9", "/docs/%E0%A4%A"]) {
    const [get, head] = [await server.ask(path), await server.ask(path, {}, "HEAD")];
    assert.deepEqual([head.status, head.body.length], [get.status, 0], path);
    assert.equal(Number(head.headers["content-length"] ?? 0), get.body.length, path);
    for (const name of ["content-type", "cache-control", "etag", "location"]) {
      assert.equal(head.headers[name], get.headers[name], `${name} of ${path}`);
    }
  }
});

Deno.test("HEAD of a compressed answer claims no length but the true one", async () => {
  await using server = await hosted();
  for (const path of ["/", "/docs"]) {
    const accept = { "accept-encoding": "gzip" };
    const [get, head] = [await server.ask(path, accept), await server.ask(path, accept, "HEAD")];
    const sent = head.headers["content-encoding"] ? get : await server.ask(path);
    const length = head.headers["content-length"];
    assert.ok(length === undefined || Number(length) === sent.body.length, `${path}: ${length}`);
  }
});

Deno.test("/healthz answers, and is never cached", async () => {
  await using server = await hosted();
  const { status, headers } = await server.ask("/healthz");
  assert.deepEqual([status, headers["cache-control"]], [200, "no-store"]);
});

Deno.test("any other address gets the 404 page", async () => {
  await using server = await hosted();
  for (const path of ["/nope", "/assets", "/../deno.json", "/%2e%2e%2fdeno.json"]) {
    const { status, body } = await server.ask(path);
    assert.equal(status, 404, path);
    assert.match(body.toString(), /^<!DOCTYPE html>.*Page not found/);
  }
});

Deno.test("a file cannot be posted to", async () => {
  await using server = await hosted();
  assert.equal((await server.ask("/", {}, "POST")).status, 405);
});

Deno.test("pages, files and errors carry the security headers", async () => {
  await using server = await hosted();
  for (const path of ["/", "/sw.js", "/healthz", "/docs", "/docs/", "/nope", "/%E0"]) {
    const { headers } = await server.ask(path);
    assert.equal(headers["x-content-type-options"], "nosniff", path);
    assert.match(String(headers["content-security-policy"]), /frame-ancestors 'self'/, path);
  }
});

Deno.test("a rendered page is compressed, and revalidates", async () => {
  await using server = await hosted();
  const { body, headers } = await server.ask("/about", { "accept-encoding": "gzip" });
  assert.match(gunzipSync(body).toString(), /^<!DOCTYPE html>/);
  assert.equal(headers["cache-control"], "no-cache");
});

Deno.test("a trailing slash leads to the page, and never to another site", async () => {
  await using server = await hosted();
  const target = async (path: string) =>
    new URL((await server.ask(path)).headers.location!, `https://example.org/dino${path}`).href;
  assert.equal(await target("/docs/?a=1"), "https://example.org/dino/docs?a=1");
  assert.equal(await target("//other.example/"), "https://example.org/dino//other.example");
});

Deno.test("what no route answers is refused with a page, or under /api/ with JSON", async () => {
  await using server = await hosted();
  const page = await server.ask("/docs", {}, "DELETE");
  assert.deepEqual([page.status, page.headers.allow], [405, "GET, HEAD"]);
  assert.match(page.body.toString(), /^<!DOCTYPE html>/);
  assert.equal((await server.ask("/docs/%E0%A4%A")).status, 400);
  assert.equal((await server.ask("/docs", {}, "PROPFIND")).status, 501);
  for (const [path, code] of [["/api/v9", "not-found"], ["/api/%", "bad-request"]]) {
    assert.equal(JSON.parse((await server.ask(path, {}, "POST")).body.toString()).error.code, code);
  }
});

Deno.test("a route gets its decoded parameters and the visitor's address", async () => {
  await using server = await withRoutes(
    { method: "GET", path: "/a/:word", handler: ({ params }) => new Response(params.word) },
    { method: "ALL", path: "/a/me", handler: ({ info }) => Response.json(info?.remoteAddr) },
  );
  assert.equal((await server.ask("/a/caf%C3%A9")).body.toString(), "café");
  assert.match((await server.ask("/a/me", {}, "PUT")).body.toString(), /127\.0\.0\.1/);
});

Deno.test("a route's fault is told to the operator, and hidden from the visitor", async () => {
  const fail = () => Promise.reject(new Error("private \x1b[2J detail"));
  await using server = await withRoutes({ method: "GET", path: "/*", handler: fail });
  const { error } = console;
  const told: unknown[] = [];
  console.error = (...words) => told.push(...words);
  try {
    for (const [path, form] of [["/x", /^<!DOCTYPE html>/], ["/api/x", /"code":"internal"/]]) {
      const { status, headers, body } = await server.ask(path);
      assert.deepEqual([status, headers["x-content-type-options"]], [500, "nosniff"]);
      assert.match(body.toString(), form);
      assert.doesNotMatch(body.toString(), /private/);
    }
  } finally {
    console.error = error;
  }
  assert.match(told.join(), /private \\u\{1b\}\[2J detail/);
});

Deno.test("the site's own pages and the command line may post, and other sites may not", async () => {
  const handler = () => new Response("done");
  await using server = await withRoutes({ method: "POST", path: "/form", handler });
  const post = async (headers = {}) => (await server.ask("/form", headers, "POST")).status;
  const { origin } = new URL(server.url);
  assert.equal(await post(), 200);
  assert.equal(await post({ origin }), 200);
  assert.equal(await post({ origin: origin.replace("http", "https") }), 200);
  assert.equal(
    await post({ "origin": "https://proxy.example", "sec-fetch-site": "same-origin" }),
    200,
  );
  assert.equal(await post({ origin: "https://other.example" }), 403);
  assert.equal(await post({ "origin": "null", "sec-fetch-site": "cross-site" }), 403);
});

Deno.test("each request is logged on one short line, without its query or headers", async () => {
  await using server = await hosted();
  await server.ask("/?secret=hush", { authorization: "Bearer hush" });
  await server.ask(`/%1b%0a${"x".repeat(5000)}`, {}, "POST");
  assert.equal(server.log.length, 2);
  assert.match(server.log[0], /^\d{4}-\d\d-\d\dT[\d:]{8}Z GET \/ 200 \d+ms$/);
  assert.match(server.log[1], /^\S+ POST \/%1b%0a[!-~]{100,250} 40[04] \d+ms$/);
});

Deno.test("a request in flight is answered before the host stops", async () => {
  const [arrived, released] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const server = await withRoutes({
    method: "GET",
    path: "/slow/:word",
    async handler({ params }) {
      arrived.resolve();
      await released.promise;
      return new Response(params.word);
    },
  });
  const answer = fetch(`${server.url}slow/done`);
  await arrived.promise;
  const stopped = server.stop();
  released.resolve();
  assert.equal(await (await answer).text(), "done");
  await stopped;
});
