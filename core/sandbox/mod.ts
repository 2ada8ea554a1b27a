/**
 * Runs other people's code safely, in three layers. `inside/` is the run itself, within QuickJS.
 * `worker/` holds the interpreter. `host/` talks to the worker, and validates all that it says.
 *
 * A guest is timed out in two places: `worker/time-limit.ts` interrupts its code, and
 * `host/watchdog.ts` ends a worker that stops answering. `limits.ts` has the figures.
 * @module
 */
export {
  CHECK_SECONDS,
  type CheckOptions,
  type CheckProgress,
  type CheckReport,
  type Cost,
  type Finding,
  type UsedColour,
} from "./check.ts";
export { guestError } from "./host/guests.ts";
export type { Launched } from "./host/launch.ts";
export { createSandbox } from "./host/mod.ts";
export { MANIFEST, MAX_NAME_LENGTH, SKINS } from "./host/schemas.ts";
export { readSandboxFiles, type RuntimeIndex, SANDBOX_FILES } from "./files.ts";
export { MAX_COORDINATE } from "./limits.ts";
export { explainMissingGlobal } from "./missing-globals.ts";
export { type AbridgedList, type HostCalls, LOADING, type SandboxFiles } from "./protocol.ts";
export * from "./sandbox.ts";
export type { SearchResult } from "./search.ts";
