/** What a frame of the real game costs, with its scenery and sound, in a run well under way. */

import { setTimeout as sleep } from "node:timers/promises";
import { controlsOf } from "../browser/harness.ts";
import { findScript, LostTime, playInPage } from "../browser/scripted-run.ts";
import { type Measurement, sideBySide, type Subject } from "./measurement.ts";
import { allocatedBytes, watch } from "./meters.ts";

/** Time for the compiler to finish optimising. */
export const WARM_UP_SECONDS = 8;
const MEASURED_SECONDS = 5;
const RUNS = 3;
const ATTEMPTS = 3;

export const allocation: Measurement = async (subjects) => [{
  what: "Allocation a frame in the real game, bytes",
  ...await sideBySide(subjects, RUNS, perFrame),
  budget: { atMost: 600 },
}];

async function perFrame(subject: Subject): Promise<number> {
  for (let attempt = 1;; attempt++) {
    try {
      return await measureRun(subject);
    } catch (error) {
      if (!(error instanceof LostTime) || attempt === ATTEMPTS) throw error;
    }
  }
}

function measureRun({ url, withPage }: Subject): Promise<number> {
  const script = findScript((WARM_UP_SECONDS + MEASURED_SECONDS + 1) * 60);
  return withPage(1, async (page) => {
    await page.goto(`${url}?seed=${script.seed}`);
    await controlsOf(page);
    const watching = sleep(WARM_UP_SECONDS * 1000).then(() =>
      watch(page, allocatedBytes, MEASURED_SECONDS)
    );
    const [{ aFrame }] = await Promise.all([watching, playInPage(page, script)]);
    return aFrame;
  });
}
