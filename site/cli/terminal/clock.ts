/** The time, and the frames that a terminal has no refresh to give. */
import type { Capabilities } from "./capabilities.ts";

/** A dumb terminal is sent the whole screen each time, and scrolls. */
const FRAMES_PER_SECOND = { usual: 60, dumb: 15 };

/** Bound at once, since a guest that runs outside the sandbox has `performance` taken away. */
export const nowMs: () => number = performance.now.bind(performance);

/** Gives a stage its `requestFrame`. */
export function createFrameTimer(
  { controls }: Capabilities,
): (callback: (nowMs: number) => void) => void {
  const periodMs = 1000 / FRAMES_PER_SECOND[controls ? "usual" : "dumb"];
  let lastMs = -Infinity;
  return (callback) =>
    void setTimeout(() => callback(lastMs = nowMs()), Math.max(0, lastMs + periodMs - nowMs()));
}
