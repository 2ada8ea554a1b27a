/**
 * The kernel: the lifecycle, events, input, entities and state that each run is made of.
 *
 * It is ECMAScript alone and imports nothing from outside this folder, so it runs unchanged in a
 * page, in Deno, or in an embedded interpreter. The engine imports its files one by one; this door
 * holds the vocabulary that a host shares with it.
 * @module
 */
export { describeFault, type Fault } from "./fault.ts";
export { type Action, type Input, type InputChange, NO_INPUT } from "./input.ts";
export type { LogLine } from "./log.ts";
export { TICK_SECONDS, TICKS_PER_SECOND } from "./time.ts";
export { type Knob, tuningProblem, type TuningValues } from "./tuning.ts";
