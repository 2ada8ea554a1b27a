/** Tells when a violation was caused by a plugin's state, and not by the code that last ran. */
import { MAX_STATE_BYTES, MEMORY_MB, NOTABLE_STATE } from "../limits.ts";
import type { StateSize, Violation } from "../protocol.ts";

export interface StateCause {
  readonly size: StateSize;
  /** What follows "Its state" in a sentence. */
  readonly problem: string;
}

/** `sizes` has the last measurement of each notable state. */
export function findStateCause(
  { limit, betweenHooks }: Violation,
  sizes: readonly StateSize[],
): StateCause | undefined {
  if (!sizes.length) return;
  const size = sizes.reduce((a, b) => b.bytes > a.bytes ? b : a);
  const because = (reason: string) => ({
    size,
    problem: `is ${megabytes(size.bytes)}, ${reason}; the largest part is ` +
      `state${size.largest && `.${size.largest}`}. Keep only what changes and is still needed.`,
  });
  if (size.bytes > MAX_STATE_BYTES) return because(`and may be ${megabytes(MAX_STATE_BYTES)}`);
  if (!betweenHooks) return;
  if (limit === "depth") return findNesting(sizes);
  if (size.bytes < NOTABLE_STATE.bytes) return;
  if (limit === "memory") return because(`and copies of it filled the run's ${MEMORY_MB} MB`);
  if (limit === "answer") return because("which is too much to show");
}

function findNesting(sizes: readonly StateSize[]): StateCause | undefined {
  const deepest = sizes.reduce((a, b) => b.depth > a.depth ? b : a);
  if (deepest.depth >= NOTABLE_STATE.depth) {
    const problem = `is too deep: it nests at least ${deepest.depth} levels, ` +
      "which is too many to copy or hash. Use a flat list, and refer to things by id.";
    return { size: deepest, problem };
  }
  const size = sizes.find(({ cyclic }) => cyclic);
  return size &&
    { size, problem: "contains itself, so it cannot be copied or shown. Refer to things by id." };
}

/** Rounded up, so that what is over the limit never reads as equal to it. */
function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 100_000) / 10} MB`;
}
