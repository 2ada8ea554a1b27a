/**
 * `deno task endurance [NAME…] [--hours N] [--repeats N]`: does one thing for a long time, and
 * fails if anything piles up. The first fifth is for caches and the compiler to fill, and is not
 * held against it.
 */

import { parseArgs } from "node:util";
import { QUEST_MIX } from "../../site/session/mod.ts";
import { withRig } from "../browser/harness.ts";
import { census, HABITS } from "./habits.ts";
import { playFor } from "./long-run.ts";

const { values, positionals } = parseArgs({
  args: Deno.args,
  allowPositionals: true,
  options: {
    hours: { type: "string", default: "10" },
    repeats: { type: "string", default: "1000" },
  },
});
const [HOURS, REPEATS] = [Number(values.hours), Number(values.repeats)];
const READINGS = 5;

/** The host of a sandboxed run keeps each tick's input, to play it again on a restart. */
const RECORDING_KB_AN_HOUR = 8000;
/** What may be gained from the first reading to the last. One leak in each repeat would be 800. */
const SLACK = {
  heapKb: 1000,
  elements: 100,
  listeners: 20,
  workers: 1,
  audioNodes: 40,
  state: 2000,
  assets: 0,
};

function judge(name: string, readings: Record<string, number>[], slack = SLACK): void {
  console.log(name);
  console.table(readings);
  for (const [what, first] of Object.entries(readings[0])) {
    const gain = readings.at(-1)[what] - first;
    if (gain <= slack[what]) continue;
    console.log(`${name}: ${what} grew by ${gain}, and may by ${slack[what]}.`);
    Deno.exitCode = 1;
  }
}

async function longRun(where: "here" | "sandbox", mods: readonly string[]): Promise<void> {
  const readings = [];
  for await (const reading of playFor(HOURS, where, mods)) {
    gc();
    readings.push({ ...reading, heapKb: Math.round(Deno.memoryUsage().heapUsed / 1000) });
  }
  const heapKb = SLACK.heapKb + (where === "here" ? 0 : (HOURS - 1) * RECORDING_KB_AN_HOUR);
  judge(`${HOURS} hours with ${mods.join(", ")}, ${where}`, readings, { ...SLACK, heapKb });
}

function habit(name: string): Promise<void> {
  return withRig(async (rig) => {
    const { page, repeat } = await HABITS[name](rig);
    const readings = [];
    for (let round = 1; round <= REPEATS; round++) {
      await repeat(round);
      if (round % (REPEATS / READINGS) === 0) readings.push(await census(page));
    }
    judge(`${REPEATS} ${name}`, readings);
  });
}

const TRIALS = {
  "hours": () => longRun("here", ["coins"]),
  "quest-hours": () => longRun("here", ["floor", ...QUEST_MIX.mods]),
  "sandboxed-hours": () => longRun("sandbox", ["coins"]),
  "restarts": () => habit("restarts"),
  "skins": () => habit("skin changes"),
  "workshop": () => habit("Workshop reloads"),
};

const names = positionals.length ? positionals : Object.keys(TRIALS);
if (!names.every((name) => Object.hasOwn(TRIALS, name))) {
  console.error(`The trials are ${Object.keys(TRIALS).join(", ")}.`);
  Deno.exit(2);
}
if (!(HOURS >= 2 && REPEATS > 0 && REPEATS % READINGS === 0)) {
  console.error(`Give --hours 2 or more, and --repeats a multiple of ${READINGS}.`);
  Deno.exit(2);
}
for (const name of names) await TRIALS[name]();
Deno.exit();
