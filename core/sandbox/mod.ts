/**
 * Running other people's code, in three layers. `inside/` is the run itself, within QuickJS.
 * `worker/` holds that machine and its fuses. `host/` talks to the worker, trusts nothing that it
 * says, and ends it if it falls silent.
 * @module
 */
export { createSandbox } from "./host/mod.ts";
export { readKit } from "./kit.ts";
export * from "./sandbox.ts";
