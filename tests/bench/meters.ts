/** What a page uses, by the DevTools protocol. */

import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "playwright-core";

const BYTES_A_SAMPLE = 256;

/** Starts measuring, and gives a function that stops and says how much was used. */
export type Meter = (devtools: CDPSession) => Promise<() => Promise<number>>;

export const scriptMs: Meter = async (devtools) => {
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  async function read() {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ScriptDuration")!.value * 1000;
  }
  const before = await read();
  return async () => await read() - before;
};

interface Allocator {
  selfSize: number;
  children: Allocator[];
}

const total = ({ selfSize, children }: Allocator): number =>
  children.reduce((sum, child) => sum + total(child), selfSize);

export const allocatedBytes: Meter = async (devtools) => {
  await devtools.send("HeapProfiler.startSampling", {
    samplingInterval: BYTES_A_SAMPLE,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  return async () => total((await devtools.send("HeapProfiler.stopSampling")).profile.head);
};

/** What the page uses in the next few seconds, for each frame and for each second. */
export async function watch(page: Page, meter: Meter, seconds: number) {
  const devtools = await page.context().newCDPSession(page);
  // Request ids count up by one, so frames can be counted with no code running in each.
  const framesSoFar = async () => {
    const expression = "{ const id = requestAnimationFrame(Object); cancelAnimationFrame(id); id }";
    return (await devtools.send("Runtime.evaluate", { expression })).result.value;
  };
  const first = await framesSoFar();
  const stop = await meter(devtools);
  await sleep(seconds * 1000);
  const [used, last] = await Promise.all([stop(), framesSoFar()]);
  await devtools.detach();
  return { aFrame: used / (last - first - 1), aSecond: used / seconds };
}
