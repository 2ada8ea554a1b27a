/**
 * How `deno task test` runs the browser tests. Loading Playwright, starting Chromium and compressing
 * the app take seconds in each isolate, so the files are dealt into a few lanes, which are an isolate
 * each. Any one file still runs by itself.
 */
import { readdirSync, statSync } from "node:fs";

const LANES = 3;
const FOLDER = new URL("../", import.meta.url);

/** Declares the tests of one lane. The first is 0. */
export async function lane(index: number): Promise<void> {
  const largestFirst = readdirSync(FOLDER).filter((name) => name.endsWith(".test.ts")).sort()
    .map((name) => new URL(name, FOLDER))
    .sort((a, b) => statSync(b).size - statSync(a).size);
  for (const file of largestFirst.filter((_, rank) => rank % LANES === index)) {
    await import(file.href);
  }
}
