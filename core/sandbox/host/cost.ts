/** What a tick costs, from the ticks that a check has timed, on a machine that may be busy. */
import { TICK_SECONDS } from "../../kernel/time.ts";
import { type Cost, SLOW_SAMPLES } from "../check.ts";
import type { Duration } from "../protocol.ts";

export const FULL_SPEED_MS = TICK_SECONDS * 1000;
/** Processor time may be counted in steps of 10 ms, so a smaller total says little. */
const COUNTABLE_MS = 100;
/** Three ticks are enough, if each takes this long. */
const VERY_SLOW = { samples: 3, ms: 250 };

/**
 * A busy machine seldom interrupts a short tick, so the clock's median holds for those. It stretches
 * each long one, but those add up to enough processor time to count.
 */
function typicalMs(samples: readonly Duration[]): number {
  const median = samples.map(({ clockMs }) => clockMs).sort((a, b) => a - b)[samples.length >> 1];
  const cpuMs = samples.reduce((sum, { cpuMs }) => sum + cpuMs, 0);
  return cpuMs < COUNTABLE_MS ? median ?? 0 : Math.min(median, cpuMs / samples.length);
}

/** Guests only add work, so a baseline that measures more differs by noise alone. */
export function estimateCost(samples: readonly Duration[], baseline: readonly Duration[]): Cost {
  const ms = typicalMs(samples);
  return baseline.length ? { ms, baselineMs: Math.min(ms, typicalMs(baseline)) } : { ms };
}

/** What the latest ticks cost, if it is too much for full speed. */
export function findSlowMs(samples: readonly Duration[]): number | undefined {
  const latest = samples.slice(-VERY_SLOW.samples);
  if (latest.length === VERY_SLOW.samples && latest.every(({ cpuMs }) => cpuMs > VERY_SLOW.ms)) {
    return typicalMs(latest);
  }
  if (samples.length < SLOW_SAMPLES) return;
  const recent = samples.slice(-SLOW_SAMPLES);
  const ms = typicalMs(recent);
  const hasWorked = recent.reduce((sum, { cpuMs }) => sum + cpuMs, 0) >= COUNTABLE_MS;
  return hasWorked && ms > FULL_SPEED_MS ? ms : undefined;
}
