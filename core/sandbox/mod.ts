/**
 * Running other people's code, in three layers. `inside/` is the run itself, within QuickJS.
 * `worker/` holds that machine and its fuses. `host/` talks to the worker, trusts nothing that it
 * says, and ends it if it falls silent.
 * @module
 */
export type { Finding } from "./checks.ts";
export { guestError } from "./host/cast.ts";
export type { Launched } from "./host/launch.ts";
export { createSandbox } from "./host/mod.ts";
export { MANIFEST, MAX_NAME_LENGTH, SKINS } from "./host/shapes.ts";
export { KIT_FILES, readKit } from "./kit.ts";
export { MAX_COORDINATE } from "./limits.ts";
export { LOADING } from "./protocol.ts";
export * from "./sandbox.ts";
