/**
 * How the suites run the browser tests. Loading Playwright, starting Chromium and compressing the
 * app take seconds in each isolate, so the files are dealt into a few shards, which are an isolate
 * each. Any one file still runs by itself.
 */
import { readdirSync, statSync } from "node:fs";

const SHARDS = 3;
const FOLDER = new URL("../", import.meta.url);
const IS_SLOW_SUITE = Deno.env.get("DINO_TEST_SUITE") === "slow";

/** Declares the tests of one shard. The first is 0. */
export async function shard(index: number): Promise<void> {
  const largestFirst = readdirSync(FOLDER)
    .filter((name) => name.endsWith(".test.ts") && name.endsWith(".slow.test.ts") === IS_SLOW_SUITE)
    .sort()
    .map((name) => new URL(name, FOLDER))
    .sort((a, b) => statSync(b).size - statSync(a).size);
  for (const file of largestFirst.filter((_, rank) => rank % SHARDS === index)) {
    await import(file.href);
  }
}
