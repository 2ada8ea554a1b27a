/**
 * The host's side of the debug tools: it times a run from outside, and works out the statistics.
 * No figure of time ever goes into a run, so no plugin can read a clock through them.
 * @module
 */
export type { DebugOptions, DebugTotals } from "./tools.ts";
export { createDebugReader, type DebugReader } from "./reader.ts";
export { compare, logLine, type Sample, type Statistics } from "./statistics.ts";
