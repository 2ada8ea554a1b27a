import { setTimeout as sleep } from "node:timers/promises";
import { type Measurement, sideBySide, type Subject } from "./measurement.ts";

/** Time for the offline copy to be made. */
const SETTLE_MS = 3000;
const WATCH_MS = 3000;

export const idle: Measurement = async (subjects) => [{
  what: "Idle on the start screen, callbacks and timers in 3 s",
  ...await sideBySide(subjects, 1, wakeUps),
  budget: { atMost: 0 },
}];

function wakeUps({ url, withPage }: Subject): Promise<number> {
  return withPage(1, async (page) => {
    await page.addInitScript(markCallbacks);
    await page.goto(url);
    await sleep(SETTLE_MS);
    await page.evaluate(() => performance.clearMarks("woke"));
    await sleep(WATCH_MS);
    return page.evaluate(() => performance.getEntriesByName("woke").length);
  });
}

function markCallbacks() {
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
    const schedule = Reflect.get(globalThis, name);
    Reflect.set(
      globalThis,
      name,
      (callback: (...args: unknown[]) => void, ...rest: unknown[]) =>
        schedule((...args: unknown[]) => {
          performance.mark("woke");
          callback(...args);
        }, ...rest),
    );
  }
}
