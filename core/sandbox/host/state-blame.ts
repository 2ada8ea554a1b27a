/** Tells when a violation was caused by a plugin's state, and not by the code that last ran. */
import { MEMORY_MB, NOTABLE_STATE } from "../limits.ts";
import type { StateSize, Violation } from "../protocol.ts";

/** A growing state with fewer values than this is too small to slow a run or fill its memory. */
const LEAK_VALUES = 100_000;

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
  if (!limit || !sizes.length) return;
  if (limit === "depth") return betweenHooks ? findNesting(sizes) : undefined;

  const size = sizes.reduce((a, b) => b.values > a.values ? b : a);
  const isLeak = size.growing && size.values >= LEAK_VALUES && limit !== "time";
  if (!isLeak && !(betweenHooks && size.values >= NOTABLE_STATE.values)) return;

  const values = `about ${roughly(size.values)} values`;
  const effect = {
    time: "which take too long to copy or hash",
    pace: "and the game cannot keep up",
    memory: `and the run's ${MEMORY_MB} MB of memory ran out`,
    answer: "which are too many to show",
  }[limit];
  const problem = size.growing
    ? `keeps growing: by tick ${size.tick} it held ${values}, ${effect}. ` +
      "Remove what is no longer needed."
    : `is too large: it holds ${values}, ${effect}. Keep only what changes in state.`;
  return { size, problem };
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

function roughly(count: number): string {
  return count.toLocaleString("en", { maximumSignificantDigits: 2 });
}
