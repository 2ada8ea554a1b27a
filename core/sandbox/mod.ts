/**
 * Running other people's code, in three layers. `inside/` is the run itself, within QuickJS.
 * `worker/` holds that machine and its fuses. `host/` talks to the worker, trusts nothing that it
 * says, and ends it if it falls silent.
 * @module
 */
export type { Finding } from "./check.ts";
export { guestError } from "./host/guests.ts";
export type { Launched } from "./host/launch.ts";
export { createSandbox } from "./host/mod.ts";
export { MANIFEST, MAX_NAME_LENGTH, SKINS } from "./host/schemas.ts";
export { readSandboxFiles, SANDBOX_FILES } from "./files.ts";
export { MAX_COORDINATE } from "./limits.ts";
export { LOADING } from "./protocol.ts";
export * from "./sandbox.ts";
