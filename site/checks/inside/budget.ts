/** Shares the check's time between its parts. Only the host has a clock. */
import type { CheckPause, CheckSubject } from "../../../core/sandbox/check.ts";

/** Work that yields after each tick, pauses for the host now and then, and gives its result. */
export type Steps<Result> = Generator<CheckPause | void, Result>;

/** Gives a test of whether this share of the time that is now left has gone. */
export function allow({ timeUsed = () => 0 }: CheckSubject, share: number): () => boolean {
  const deadline = timeUsed() + (1 - timeUsed()) * share;
  return () => timeUsed() >= deadline;
}

/** Has the host time one tick and its picture. */
export function* timed(pause: Required<CheckPause>, playAndDraw: () => void): Steps<void> {
  yield { stage: pause.stage, tick: pause.tick };
  playAndDraw();
  yield pause;
}
