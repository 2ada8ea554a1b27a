/** The flags that choose a run, which `sim` and `play` share. */

import type { Tuning } from "../../core/setup.ts";
import { GAMES } from "../../plugins/mod.ts";
import { lineUpWith, meetGuests, planOrRefuse } from "../setup/mod.ts";
import { type FlagValues, UsageError, wholeNumber } from "./command.ts";
import { loadConfig } from "./sim-config.ts";
import { isSource, readSources } from "./sources.ts";
import { openUnguarded } from "./unguarded.ts";

const GAME_NAMES = Object.keys(GAMES);

export const RUN_FLAGS = {
  game: { value: "NAME", help: `The game (${GAME_NAMES[0]}). One of: ${GAME_NAMES.join(", ")}.` },
  plugin: { value: "NAME|FILE|LINK", repeats: true, help: "Add a plugin, and what it requires." },
  without: { value: "NAME", repeats: true, help: "Leave out a default plugin." },
  config: { value: "FILE", help: "Read tuning from an INI or JSON file." },
  sandbox: { help: "Run in the sandbox. A file or a link does, unless told not to." },
  "no-sandbox": { help: "Give files and links the run of this computer. Only for code you trust." },
} as const;

/** Each command has its own default `seed`, so that is undefined unless a flag or a link gave it. */
export async function chooseRun(flags: FlagValues<typeof RUN_FLAGS> & { seed?: string }) {
  if (flags.sandbox && flags["no-sandbox"]) {
    throw new UsageError("--sandbox and --no-sandbox cannot both apply. Leave one out.");
  }
  const sources = await readSources(flags.plugin.filter(isSource));
  const seed = flags.seed ? wholeNumber("--seed", flags.seed) : sources.seed;
  const guarded = flags.sandbox || (sources.guests.length > 0 && !flags["no-sandbox"]);
  const host = guarded ? (await import("./sandbox.ts")).openSandbox() : openUnguarded();

  const guests = await meetGuests(sources, host);
  const names = flags.plugin.filter((argument) => !isSource(argument));
  const plugins = await lineUpWith(sources, guests, { ...flags, plugin: names });
  const config = flags.config === undefined ? {} : await loadConfig(flags.config, plugins);
  const tuning = overlay(sources.tuning ?? {}, config);
  const plan = planOrRefuse({ seed: seed ?? 0, plugins, tuning });
  return { host, guests, plugins, tuning, seed, plan };
}

/** Key by key, so that a config file changes only what it mentions of a link's tuning. */
function overlay(under: Tuning, over: Tuning): Tuning {
  const names = Object.keys({ ...under, ...over });
  return Object.fromEntries(names.map((name) => [name, { ...under[name], ...over[name] }]));
}
