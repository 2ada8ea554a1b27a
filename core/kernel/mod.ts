/**
 * The kernel: the lifecycle, events, input, entities and state that each run is made of.
 *
 * It is ECMAScript alone and imports nothing from outside this folder, so it runs unchanged in a
 * page, in Deno, or in an embedded interpreter. The engine imports its files one by one; this one
 * exports what a host needs.
 * @module
 */
export type { Box, Size } from "./boxes.ts";
export { mixText } from "./hash-mixing.ts";
export { describeFault, type Fault, readThrown } from "./fault.ts";
export { hashState } from "./hash.ts";
export {
  type Action,
  type Input,
  type InputChange,
  MAX_ACTIONS,
  MAX_PLAYERS,
  NO_INPUT,
  POINTING,
  sameInput,
} from "./input.ts";
export type { LogLine } from "./log.ts";
export { orderPlugins } from "./order.ts";
export { isRecord } from "./save.ts";
export { isNumbers } from "./state.ts";
export { TICK_SECONDS, TICKS_PER_SECOND } from "./time.ts";
export {
  type ChoiceKnob,
  type Knob,
  type Knobs,
  type NumberKnob,
  tuningProblem,
  type TuningValues,
} from "./tuning.ts";
