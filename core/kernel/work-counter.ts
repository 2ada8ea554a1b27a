/**
 * Counts the values that the engine hashes, copies or measures. The sandbox listens, so that this
 * work is not charged to a guest, while a getter that never returns still is.
 */

/** Some milliseconds of work for the interpreter. */
const VALUES_PER_REPORT = 2000;

let listener: (() => void) | undefined;
let unreported = 0;

export function setWorkListener(onWork: () => void): void {
  listener = onWork;
}

export function countWork(values: number): void {
  if ((unreported += values) < VALUES_PER_REPORT) return;
  unreported = 0;
  listener?.();
}
