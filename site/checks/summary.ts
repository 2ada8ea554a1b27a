/** Puts into words how far a check got, and what the plugin costs. */
import { TICK_SECONDS } from "../../core/kernel/mod.ts";
import type { CheckReport, Cost } from "../../core/sandbox/mod.ts";

/** A phone is several times slower than a computer, and has to paint the frame too. */
const COMFORTABLE_MS = TICK_SECONDS * 1000 / 4;
const ENDINGS = {
  "game over": "where the game ended",
  "last tick": "and was still going",
  time: "where the check's time ran out",
};

export function describeReach({ ticks, furthest }: CheckReport): string {
  const played = `Played ${ticks} ticks.`;
  if (!furthest) return played;
  const { tick, score, stop } = furthest;
  return `${played} The longest run got to tick ${tick} (${Math.round(tick * TICK_SECONDS)} s) ` +
    `and a score of ${score}, ${ENDINGS[stop]}.`;
}

export function describeCost({ ms, baselineMs }: Cost): string {
  const without = baselineMs === undefined ? "" : ` (${baselineMs.toFixed(2)} ms without it)`;
  return `Cost: ${ms.toFixed(2)} ms per tick, drawing included${without}.`;
}

/** For a plugin that keeps full speed here, and may not elsewhere. */
export function warnOfCost({ ms }: Cost): string | undefined {
  if (ms <= COMFORTABLE_MS) return;
  return `It is slow: a tick and its picture take ${ms.toFixed(1)} ms here. ` +
    "A phone may need slow motion.";
}
