/**
 * Tuning as a file: reads INI or JSON as people type it, and writes a `config.ini`.
 * The keys and their ranges come from the plugins' declarations.
 * @module
 */
export { ConfigError } from "./error.ts";
export { MAX_CONFIG_BYTES, readConfig } from "./read.ts";
export { writeConfig } from "./write.ts";
