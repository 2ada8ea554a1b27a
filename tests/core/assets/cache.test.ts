import assert from "node:assert/strict";
import * as fc from "fast-check";
import { AssetChanged, AssetLoaded, createCache } from "../../../core/assets/mod.ts";
import type { Loader } from "../../../core/assets/handle.ts";
import { SEEDED } from "../blank-game.ts";

/** A cache of strings, each of which loads as its own key followed by those that it needs. */
function library(needs: Record<string, string[]> = {}) {
  const cache = createCache();
  const pool = cache.pool<string>();
  const heard: string[] = [];
  cache.on(AssetLoaded, ({ key }) => heard.push(`loaded ${key}`));
  cache.on(AssetChanged, ({ key }) => heard.push(`changed ${key}`));
  const load = (key: string): Loader<string> => async (need) => {
    await Promise.resolve();
    const parts = await Promise.all((needs[key] ?? []).map((each) => need(each, load(each))));
    return key + parts.join("");
  };
  const now = (key: string) => pool.acquire(key, () => key, "…");
  const later = (key: string, loader = load(key)) => pool.acquire(key, loader, "…");
  return { cache, heard, now, later };
}

Deno.test("one key has one handle, is loaded once, and counts towards the hit rate", () => {
  const { cache, heard, now } = library();
  assert.equal(cache.statistics.hitRate, 0);
  const handles = new Set(["a", "a", "a", "a"].map((key) => now(key).handle));
  assert.deepEqual([...handles].map(({ strong }) => strong), [4]);
  assert.deepEqual(heard, ["loaded a"]);
  assert.equal(cache.statistics.hitRate, 0.75);
});

Deno.test("a released asset lasts until the frame ends, and can be claimed again until then", () => {
  const { cache, now } = library();
  const first = now("a");
  first.release();
  const second = now("a");
  assert.equal(second.handle, first.handle);
  assert.equal(cache.endFrame(), 0);
  second.release();
  assert.equal(second.value, "a");
  assert.equal(cache.endFrame(), 1);
  assert.equal(second.handle.state, "freed");
  assert.notEqual(now("a").handle, first.handle);
});

Deno.test("a weak reference is counted, but keeps nothing alive", () => {
  const { cache, now } = library();
  const { handle, release } = now("a");
  const weak = handle.watch();
  assert.deepEqual([weak.handle, handle.strong, handle.weak], [handle, 1, 1]);
  release();
  cache.endFrame();
  assert.equal(weak.handle, undefined);
  weak.release();
  assert.deepEqual([cache.endFrame(), cache.statistics.size, cache.statistics.weak], [0, 0, 0]);
});

Deno.test("the placeholder stands in until an asset has loaded", async () => {
  const reference = library().later("a");
  assert.deepEqual([reference.handle.state, reference.value], ["loading", "…"]);
  assert.equal(await reference.handle.loaded(), "a");
  assert.deepEqual([reference.handle.state, reference.value], ["ready", "a"]);
});

Deno.test("a failed load keeps its error and placeholder, and the next request retries", async () => {
  const { heard, later } = library();
  const error = new Error("offline");
  const reference = later("a", () => Promise.reject(error));
  await assert.rejects(reference.handle.loaded(), error);
  assert.deepEqual([reference.handle.state, reference.value, heard], ["failed", "…", []]);
  assert.throws(() => reference.handle.replace("b"), /Cannot replace the failed "a"/);
  await later("a").handle.loaded();
  assert.deepEqual([reference.value, reference.handle.error], ["a", undefined]);
});

Deno.test("dependencies load first, once each, and are freed with their dependant", async () => {
  const { cache, heard, later } = library({ a: ["b", "c"], b: ["d"], c: ["d"] });
  const { handle, release } = later("a");
  assert.equal(await handle.loaded(), "abdcd");
  assert.deepEqual(heard, ["loaded d", "loaded b", "loaded c", "loaded a"]);
  assert.equal(cache.endFrame(), 0);
  release();
  assert.equal(cache.endFrame(), 4);
});

Deno.test("a cycle is an error that names it, even when both ends load at once", async () => {
  const { cache, later } = library({ a: ["b"], b: ["c"], c: ["b"], x: ["y"], y: ["x"] });
  const [a, x, y] = ["a", "x", "y"].map((key) => later(key));
  await Promise.all([
    assert.rejects(a.handle.loaded(), /itself: b → c → b\./),
    assert.rejects(x.handle.loaded(), /x → y → x/),
    assert.rejects(y.handle.loaded(), /x → y → x/),
  ]);
  for (const { release } of [a, x, y]) release();
  cache.endFrame();
  assert.equal(cache.statistics.size, 0);
});

Deno.test("an asset released while it loads is freed once it has settled", async () => {
  const { cache, later } = library({ a: ["b"] });
  const { handle, release } = later("a");
  release();
  assert.equal(cache.endFrame(), 0);
  await handle.loaded();
  assert.equal(cache.endFrame(), 2);
});

Deno.test("a replacement reaches each holder, and each listener that has not left", () => {
  const { cache, heard, now } = library();
  const [first, second] = [now("a"), now("a")];
  cache.on(AssetChanged, () => heard.push("a listener that left"))();
  first.handle.replace("z");
  assert.deepEqual([first.value, second.value, heard], ["z", "z", ["loaded a", "changed a"]]);
});

Deno.test("after any acquiring and releasing, twice too, a frame's end leaves what is held", () => {
  const move = fc.oneof(fc.constantFrom("a", "b", "c"), fc.nat(9), fc.constant(null));
  fc.assert(
    fc.property(fc.array(move, { size: "medium" }), (moves) => {
      const { cache, now } = library();
      const all: ReturnType<typeof now>[] = [];
      const released = new Set();
      for (const move of [...moves, null]) {
        if (typeof move === "string") all.push(now(move));
        else if (move === null) cache.endFrame();
        else if (released.add(all[move])) all[move]?.release();
      }
      const held = all.filter((each) => !released.has(each));
      for (const { handle, value } of held) assert.equal(value, handle.key);
      assert.equal(cache.statistics.strong, held.length);
      assert.equal(cache.statistics.size, new Set(held.map(({ value }) => value)).size);
    }),
    SEEDED,
  );
});
