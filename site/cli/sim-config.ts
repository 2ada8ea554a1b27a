/** `--config FILE`: a run's tuning, from a file or a pipe. */

import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { ConfigError, MAX_CONFIG_BYTES, readConfig } from "../../core/config/mod.ts";
import type { Plugin } from "../../core/plugin.ts";
import type { Tuning } from "../../core/setup.ts";
import { loadPlugin, PLUGINS } from "../../plugins/mod.ts";
import { UsageError } from "./command.ts";
import { printNotice } from "./output.ts";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

/** One file can serve each game, so sections for built-in plugins outside the run are allowed. */
export async function loadConfig(path: string, plugins: readonly Plugin[]): Promise<Tuning> {
  const bytes = await readStart(path);
  const builtIn = await Promise.all(Object.keys(PLUGINS).map(loadPlugin));
  try {
    const tuning = readConfig(bytes, plugins, builtIn);
    if (!plugins.some(({ name }) => Object.hasOwn(tuning, name))) {
      printNotice(`dino: Warning: ${path} sets nothing for this run, so it has the defaults.`);
    }
    return tuning;
  } catch (error) {
    throw error instanceof ConfigError ? new UsageError(`${path}: ${error.message}`) : error;
  }
}

/** Reads one byte past the limit, which is enough to refuse a huge file without loading it. */
async function readStart(path: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: MAX_CONFIG_BYTES }));
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const reason = REASONS["code" in error ? `${error.code}` : ""] ?? error.message;
    throw new UsageError(`Cannot read the config "${path}": ${reason}.`);
  }
}
