import assert from "node:assert/strict";
import { idOf, normalise } from "../../../../site/server/gallery/content-id.ts";
import { networkOf, siteRootOf } from "../../../../site/server/gallery/visitors.ts";

function visitor(hostname: string, headers = {}) {
  const url = new URL("http://example.org/api");
  const remoteAddr = { transport: "tcp", hostname, port: 1 } as const;
  return { req: new Request(url, { headers }), url, info: { remoteAddr } };
}

Deno.test("the same content has the same id in each release", () => {
  const guests = [{ file: "a.ts", source: "1\n" }, { file: "b.ts", source: 'import "./a.ts";' }];
  const payload = { guests, game: "pong", tuning: { pong: { b: 1, a: 2 } }, seed: 7 };
  assert.equal(idOf(normalise(payload)), "g6iwfkn6o4qi");
  assert.equal(idOf(normalise({ ...payload, tuning: { pong: { a: 2, b: 1 } } })), "g6iwfkn6o4qi");
  const renamed = guests.with(0, { file: "c.ts", source: "1\n" });
  for (const change of [{ seed: 8 }, { builtIn: [] }, { tuning: {} }, { guests: renamed }]) {
    assert.notEqual(idOf(normalise({ ...payload, ...change })), "g6iwfkn6o4qi");
  }
});

Deno.test("an address is one network however it is spelt", () => {
  const forwarded = (list: string, proxyHops = 1) =>
    networkOf(visitor("10.0.0.1", { "x-forwarded-for": list }), { proxyHops });
  for (const spelling of ["192.0.2.7", "192.0.2.7:443", "::ffff:192.0.2.7", "::FFFF:c000:207"]) {
    assert.equal(forwarded(spelling), "192.0.2.7");
  }
  for (const spelling of ["2001:db8::", "[2001:0db8::1]:443", "2001:db8:0:0:1:2:3:4%eth0"]) {
    assert.equal(forwarded(spelling), "2001:db8:0:0::/64");
  }
  assert.equal(forwarded("192.0.2.1, 192.0.2.2, 192.0.2.3", 2), "192.0.2.2");
  for (const unusable of ["", "unknown", "::1::"]) assert.equal(forwarded(unusable), "10.0.0.1");
  assert.equal(forwarded("192.0.2.1", 2), "10.0.0.1");
});

Deno.test("a link takes a proxy's word for HTTPS only when there is a proxy", () => {
  const proxied = visitor("10.0.0.1", { "x-forwarded-proto": "https" });
  assert.equal(siteRootOf(proxied, {}), "http://example.org/");
  assert.equal(siteRootOf(proxied, { proxyHops: 1 }), "https://example.org/");
});
