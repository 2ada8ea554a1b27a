/**
 * The host's side of the debug tools: it times a run from outside, and works out the statistics.
 * No figure of time ever goes into a run, so no plugin can read a clock through them.
 * @module
 */
export type { Findings, Wish } from "./examine.ts";
export { createExaminer, type Examiner } from "./examiner.ts";
export { compare, logLine, type Sample, type Statistics } from "./statistics.ts";
