/**
 * From the names and sources that a user gives to the setup of a run. The command line and the
 * gallery share it, so that they accept and refuse the same plugins.
 * @module
 */
export * from "./guests.ts";
export * from "./line-up.ts";
export { UsageError } from "./usage-error.ts";
