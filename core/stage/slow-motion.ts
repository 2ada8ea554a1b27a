/** Tells when a stage has been dropping ticks for long enough that a player would notice. */
import { TICKS_PER_SECOND } from "../kernel/time.ts";

/** Shares of full speed. The gap between them keeps a notice from flickering. */
const SPEED = { slow: 0.85, recovered: 0.95 };
/** A single stall can spoil two seconds in a row. */
const SLOW_SECONDS = 3;

export interface SlowMotionMeter {
  /** For a stage's `onTicks`. */
  count(due: number, dropped: number, timeScale: number): void;
  /** For when play stops or starts. */
  reset(): void;
}

export function createSlowMotionMeter(onChange: (isSlow: boolean) => void): SlowMotionMeter {
  let [elapsedTicks, wanted, played, slowSeconds] = [0, 0, 0, 0];
  const isSlow = () => slowSeconds >= SLOW_SECONDS;

  function startSecond(slowSoFar: number): void {
    const wasSlow = isSlow();
    elapsedTicks = wanted = played = 0;
    slowSeconds = slowSoFar;
    if (isSlow() !== wasSlow) onChange(isSlow());
  }

  return {
    count(due, dropped, timeScale) {
      elapsedTicks += due / timeScale;
      // A fast-forward that falls short is not slow motion.
      wanted += due / Math.max(1, timeScale);
      played += due - dropped;
      if (elapsedTicks < TICKS_PER_SECOND) return;
      const needed = isSlow() ? SPEED.recovered : SPEED.slow;
      startSecond(played < wanted * needed ? slowSeconds + 1 : 0);
    },
    reset: () => startSecond(0),
  };
}
