/**
 * Tuning as a file: reads INI or JSON as people type it, writes a `config.ini`, and asks plugins
 * what they think of the result. The keys and their ranges come from the plugins' declarations.
 * @module
 */
export { ConfigError } from "./error.ts";
export { MAX_CONFIG_BYTES, readConfig } from "./read.ts";
export { writeConfig } from "./write.ts";
