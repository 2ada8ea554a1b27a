/**
 * Timers as plain data, so they rewind and replay with the rest of your state. A timer moves only
 * when you `advance` it.
 * @module
 */

const TICKS_PER_SECOND = 60;

/** A length of time, and how much of it has gone. */
export interface Timer {
  /** Its length in ticks. */
  readonly ticks: number;
  /** Ticks that have gone. */
  elapsed: number;
  /** Whether it starts again each time that it ends. */
  readonly repeats: boolean;
}

/** A timer that ends once, after this many seconds. `after(0)` has ended already. */
export function after(seconds: number): Timer {
  return { ticks: ticksIn(seconds), elapsed: 0, repeats: false };
}

/** A timer that ends again and again, this many seconds apart. */
export function every(seconds: number): Timer {
  return { ticks: Math.max(1, ticksIn(seconds)), elapsed: 0, repeats: true };
}

/** Moves a timer on by a tick, and says whether it ended just now. Call it once in each `update`. */
export function advance(timer: Timer): boolean {
  if (timer.elapsed >= timer.ticks || ++timer.elapsed < timer.ticks) return false;
  if (timer.repeats) timer.elapsed = 0;
  return true;
}

/** Whether a timer has still to end. One that repeats is always running. */
export function isRunning(timer: Timer): boolean {
  return timer.elapsed < timer.ticks;
}

/** How far a timer has got: 0 at its start, and 1 once it has ended. */
export function progress({ ticks, elapsed }: Timer): number {
  return ticks ? elapsed / ticks : 1;
}

function ticksIn(seconds: number): number {
  if (typeof seconds !== "number" || !Number.isFinite(seconds) || seconds < 0) {
    throw new Error(`A timer cannot last ${seconds} seconds. Give a number, from 0 up.`);
  }
  return seconds && Math.max(1, Math.round(seconds * TICKS_PER_SECOND));
}
