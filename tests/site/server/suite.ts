/** What the site does over HTTP, whichever host serves its routes. */

import assert from "node:assert/strict";
import { type IncomingMessage, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { hashedPath } from "../../../site/build/app.ts";
import type { Host } from "../../../site/server/host.ts";
import { siteRoutes } from "../../../site/server/mod.ts";
import type { Route } from "../../../site/server/route.ts";
import { builtApp } from "../../built-app.ts";

/** `listen` serves the routes on a free port of 127.0.0.1. */
export function httpSuite(hostName: string, listen: (routes: Route[]) => Host): void {
  function test(name: string, check: (ask: ReturnType<typeof client>) => Promise<void>) {
    Deno.test(`${hostName}: ${name}`, async () => {
      const host = listen(siteRoutes(await builtApp()));
      await check(client(host.port)).finally(host.stop);
    });
  }

  test("every file of the app is served whole, with a known type", async (ask) => {
    for (const [path, bytes] of await builtApp()) {
      const { status, headers, body } = await ask(`/${path}`);
      assert.equal(status, 200, path);
      assert.ok(body.equals(bytes), path);
      assert.notEqual(headers["content-type"], "application/octet-stream", path);
    }
  });

  test("hashed files are immutable, and the page and the worker revalidate", async (ask) => {
    const style = await ask(`/${hashedPath(await builtApp(), "page.css")}`);
    assert.match(style.headers["cache-control"]!, /max-age=31536000, immutable/);
    for (const path of ["/", "/?seed=1", "/sw.js"]) {
      const { headers } = await ask(path);
      assert.equal(headers["cache-control"], "no-cache");
      assert.equal((await ask(path, { "if-none-match": `"x", ${headers.etag}` })).status, 304);
      assert.equal((await ask(path, { "if-none-match": '"x"' })).status, 200);
    }
  });

  test("text comes in the smallest encoding that the client takes", async (ask) => {
    const { body: plain } = await ask("/");
    const taking = (encodings: string) => ask("/", { "accept-encoding": encodings });
    assert.deepEqual(brotliDecompressSync((await taking("gzip, br")).body), plain);
    const { body, headers } = await taking("br;q=0, gzip;q=0.5");
    assert.deepEqual(gunzipSync(body), plain);
    assert.equal(headers["content-encoding"], "gzip");
    assert.match(headers.vary!, /accept-encoding/i);
  });

  test("HEAD gives the length and no body", async (ask) => {
    const { status, headers, body } = await ask("/", {}, "HEAD");
    assert.deepEqual([status, body.length], [200, 0]);
    assert.equal(Number(headers["content-length"]), (await ask("/")).body.length);
  });

  test("/healthz answers, and is never cached", async (ask) => {
    const { status, headers } = await ask("/healthz");
    assert.deepEqual([status, headers["cache-control"]], [200, "no-store"]);
  });

  test("any other address gets the 404 page", async (ask) => {
    for (const path of ["/nope", "/assets/", "/../deno.json", "/%2e%2e%2fdeno.json", "/%E0%A4%A"]) {
      const { status, body } = await ask(path);
      assert.equal(status, 404, path);
      assert.match(body.toString(), /^<!DOCTYPE html>.*Page not found/);
    }
  });

  test("a file cannot be posted to", async (ask) => {
    assert.equal((await ask("/", {}, "POST")).status, 405);
  });

  test("pages, files and errors carry the security headers", async (ask) => {
    for (const path of ["/", "/sw.js", "/healthz", "/nope"]) {
      const { headers } = await ask(path);
      assert.equal(headers["x-content-type-options"], "nosniff", path);
      assert.match(String(headers["content-security-policy"]), /frame-ancestors 'self'/, path);
    }
  });
}

/** Not `fetch`, which tidies paths and undoes encodings. */
function client(port: number) {
  return async (path: string, headers: Record<string, string> = {}, method = "GET") => {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const options = { host: "127.0.0.1", port, path, headers, method, agent: false };
      request(options, resolve).on("error", reject).end();
    });
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  };
}
