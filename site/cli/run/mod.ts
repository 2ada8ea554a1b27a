/**
 * What the commands that play a run share: its flags, its inputs, its output and its replay.
 * @module
 */
export { loadConfig } from "./config.ts";
export { chooseRun, RUN_FLAGS } from "./flags.ts";
export { playPresses } from "./presses.ts";
export { assertWritable, record } from "./record.ts";
export { loadSaves, SAVE_FLAG, storeSaves } from "./save-file.ts";
export { formatFault, resultOf, simulate } from "./simulation.ts";
export { chooseSharedRun, payloadOfRun } from "./payload.ts";
