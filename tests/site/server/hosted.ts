/**
 * The whole site on a free loopback port. Tests that get their server here run against either
 * host: `deno task test` uses `Deno.serve`, and `deno task test:fresh` uses Fresh.
 */

import { type IncomingMessage, request } from "node:http";
import { buffer } from "node:stream/consumers";
import type { Gallery } from "../../../site/server/gallery/mod.ts";
import { type Listen, listen, loadFreshHost } from "../../../site/server/host.ts";
import { createSite } from "../../../site/server/mod.ts";
import type { Site } from "../../../site/server/route.ts";
import { builtApp } from "../../built-app.ts";

export const ON_FRESH = Deno.env.get("DINO_TEST_HOST") === "fresh";

export const hostUnderTest: Listen = ON_FRESH ? await loadFreshHost() : listen;

/** `await using server = await hosted(gallery)`. The gallery stays the caller's to close. */
export async function hosted(gallery?: Gallery) {
  return hosting(createSite(await builtApp(), gallery));
}

export function hosting(site: Site) {
  const log: string[] = [];
  const { port, stop } = hostUnderTest(site, {
    hostname: "127.0.0.1",
    port: 0,
    log: (line) => log.push(line),
  });

  /** Not `fetch`, which tidies paths and undoes encodings. */
  async function ask(path: string, headers: Record<string, string> = {}, method = "GET") {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const options = { host: "127.0.0.1", port, path, headers, method, agent: false };
      request(options, resolve).on("error", reject).end();
    });
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  }

  return { url: `http://127.0.0.1:${port}/`, log, ask, stop, [Symbol.asyncDispose]: stop };
}
