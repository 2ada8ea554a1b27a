/** Measuring something for each frame of a run that is well under way. */

import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession } from "playwright-core";
import { controlsOf } from "../browser/harness.ts";
import { findScript, LostTime, playInPage } from "../browser/scripted-run.ts";
import type { Subject } from "./measurement.ts";

/** Time for the compiler to finish optimising. */
const WARM_UP_SECONDS = 8;
const MEASURED_SECONDS = 5;
const ATTEMPTS = 3;

/** Starts measuring, and gives a function that stops and says how much was used. */
export type Meter = (devtools: CDPSession) => Promise<() => Promise<number>>;

export async function perFrame(subject: Subject, meter: Meter): Promise<number> {
  for (let attempt = 1;; attempt++) {
    try {
      return await measureRun(subject, meter);
    } catch (error) {
      if (!(error instanceof LostTime) || attempt === ATTEMPTS) throw error;
    }
  }
}

function measureRun({ url, withPage }: Subject, meter: Meter): Promise<number> {
  const script = findScript((WARM_UP_SECONDS + MEASURED_SECONDS) * 60);
  return withPage(1, async (page) => {
    const devtools = await page.context().newCDPSession(page);
    await page.goto(`${url}?seed=${script.seed}`);
    await controlsOf(page);
    // Request ids count up by one, so frames can be counted with no code running in each.
    const framesSoFar = () => page.evaluate(() => requestAnimationFrame(() => {}));

    async function begin() {
      await sleep(WARM_UP_SECONDS * 1000);
      return { first: await framesSoFar(), stop: await meter(devtools) };
    }
    const [{ first, stop }] = await Promise.all([begin(), playInPage(page, script)]);
    const frames = await framesSoFar() - first;
    return await stop() / frames;
  });
}
