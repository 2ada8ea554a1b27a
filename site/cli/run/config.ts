/** `--config FILE`: a run's tuning, from a file or a pipe. */

import type { Plugin } from "../../../core/mod.ts";
import type { Tuning } from "../../../core/setup.ts";
import { loadPlugin, PLUGINS } from "../../../plugins/mod.ts";
import { ConfigError, MAX_CONFIG_BYTES, readConfig } from "../../formats/mod.ts";
import { UsageError } from "../command.ts";
import { readStart } from "../files.ts";
import { printNotice } from "../output.ts";

/** One file can serve each game, so sections for built-in plugins outside the run are allowed. */
export async function loadConfig(path: string, plugins: readonly Plugin[]): Promise<Tuning> {
  const bytes = await readStart("config", path, MAX_CONFIG_BYTES);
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
