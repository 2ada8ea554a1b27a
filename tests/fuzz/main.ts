/**
 * `deno task fuzz [NAME…] [--cases N] [--first SEED]`: gives each parser made-up and spoilt input.
 * The task caps the heap, so a case that takes too much memory ends the process.
 */

import { parseArgs } from "node:util";
import { createProgress } from "../progress.ts";
import { fuzz, TARGETS } from "./targets.ts";

const MAX_CASE_MS = 1000;
const MAX_RESIDENT_MB = 1000;
const FAILURES_SHOWN = 5;

const { values, positionals } = parseArgs({
  args: Deno.args,
  allowPositionals: true,
  options: {
    cases: { type: "string", default: "100000" },
    first: { type: "string", default: "1" },
  },
});
const [cases, first] = [Number(values.cases), Number(values.first)];
const names = positionals.length ? positionals : Object.keys(TARGETS);
if (!names.every((name) => Object.hasOwn(TARGETS, name)) || !(cases >= 1 && first >= 0)) {
  console.error(`Give --cases and --first a number. The parsers are ${Object.keys(TARGETS)}.`);
  Deno.exit(2);
}

for (const name of names) {
  const progress = createProgress(name, cases);
  let [accepted, failures, slowestMs, mostMb] = [0, 0, 0, 0];
  for await (const { seed, ms, read, failure } of fuzz(name, first, cases)) {
    slowestMs = Math.max(slowestMs, ms);
    const mb = (seed - first) % 100 ? 0 : Deno.memoryUsage().rss / 1e6;
    mostMb = Math.max(mostMb, mb);
    const problem = failure?.stack ?? (ms > MAX_CASE_MS && `It took ${Math.round(ms)} ms.`);
    if (problem && ++failures <= FAILURES_SHOWN) progress.say(`${name}, case ${seed}: ${problem}`);
    if (read) accepted++;
    progress.advance();
  }
  progress.say(
    `${name}: ${accepted} of ${cases} read, ${failures} failed. ` +
      `The slowest took ${Math.round(slowestMs)} ms, and memory peaked at ${
        Math.round(mostMb)
      } MB.`,
  );
  if (failures || mostMb > MAX_RESIDENT_MB) Deno.exitCode = 1;
}
Deno.exit();
