/** A taste of `deno task endurance`, by the counts that are exact. */

import assert from "node:assert/strict";
import { census, HABITS } from "../endurance/habits.ts";
import { browserTest } from "./harness.ts";

const REPEATS = 4;

for (const [name, habit] of Object.entries(HABITS)) {
  browserTest(`${name} leave no listener and no worker behind`, async (rig) => {
    const { page, repeat } = await habit(rig);
    let round = 0;
    async function afterSomeMore() {
      for (const last = round + REPEATS; round < last;) await repeat(++round);
      return await census(page);
    }
    const [before, after] = [await afterSomeMore(), await afterSomeMore()];
    // A worker that has been ended may not have gone yet, but a leak grows with each repeat.
    for (const what of ["listeners", "workers"]) {
      assert.ok(after[what] - before[what] < REPEATS, `${what}: ${before[what]}, ${after[what]}`);
    }
  });
}
