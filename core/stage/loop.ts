/** The fixed-step accumulator, which turns a screen's uneven frames into even ticks. */
import { TICKS_PER_SECOND } from "../kernel/time.ts";

/** A longer gap between frames is a stall, and not time to be made up. */
const MAX_GAP_MS = 250;

export interface Loop {
  /** How far the present is between the last tick and the next, from 0 to 1. */
  readonly blend: number;
  /** Empties the accumulator, and counts from this time on. */
  restart(nowMs: number): void;
  /** Moves to the time of a new frame, and says how many ticks are due. */
  advance(nowMs: number, timeScale: number): number;
  /** When a due tick should have run. The last one has none `after` it. */
  dueMs(after: number): number;
}

export function createLoop(): Loop {
  // Fields and not variables, since V8 boxes each fraction that is put in a captured variable.
  const loop = {
    blend: 0,
    lastMs: 0,
    tickMs: 0,
    restart(nowMs: number) {
      loop.blend = 0;
      loop.lastMs = nowMs;
    },
    advance(nowMs: number, timeScale: number) {
      // A frame's timestamp can be a little earlier than the press that started the loop.
      const gapMs = Math.min(MAX_GAP_MS, Math.max(0, nowMs - loop.lastMs));
      loop.lastMs = Math.max(loop.lastMs, nowMs);
      loop.tickMs = 1000 / TICKS_PER_SECOND / timeScale;
      loop.blend += gapMs / loop.tickMs;
      const ticks = Math.floor(loop.blend);
      loop.blend -= ticks;
      return ticks;
    },
    dueMs: (after: number) => loop.lastMs - (loop.blend + after) * loop.tickMs,
  };
  return loop;
}
