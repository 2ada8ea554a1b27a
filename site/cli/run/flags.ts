/** The flags that choose a run, which `sim` and `play` share. */

import type { Plugin } from "../../../core/mod.ts";
import type { SandboxWatchers } from "../../../core/sandbox/mod.ts";
import type { Tuning } from "../../../core/setup.ts";
import { GAMES } from "../../../plugins/mod.ts";
import {
  assertAmong,
  createCatalogue,
  type DescribedGuests,
  describeGuests,
  launch,
  type LaunchedRun,
  type Mix,
  mixOfPayload,
  type MixSetup,
  QUEST_MIX,
  QUEST_NAME,
  resolveMix,
  type RunSetup,
} from "../../session/mod.ts";
import { type FlagValues, UsageError, wholeNumber } from "../command.ts";
import { lazySandbox } from "../sandbox.ts";
import { loadConfig } from "./config.ts";
import { isSource, readSources, type Sources } from "../sources.ts";
import { createNativeHost } from "./no-sandbox.ts";

const GAME_NAMES = [...Object.keys(GAMES), QUEST_NAME];

export const RUN_FLAGS = {
  game: { value: "NAME", help: `The game (${GAME_NAMES[0]}). One of: ${GAME_NAMES.join(", ")}.` },
  plugin: { value: "NAME|FILE|LINK", repeats: true, help: "Add a plugin, and what it requires." },
  without: { value: "NAME", repeats: true, help: "Leave out a default plugin." },
  config: { value: "FILE", help: "Read tuning from an INI or JSON file." },
  sandbox: { help: "Run in the sandbox. A file or a link does, unless told not to." },
  "no-sandbox": { help: "Give files and links the run of this computer. Only for code you trust." },
} as const;

type RunFlags = FlagValues<typeof RUN_FLAGS> & { readonly seed?: string; readonly skin?: string };

export interface ChosenRun {
  /** Each command has its own default seed, so this has one only if a flag or a link gave it. */
  readonly setup: MixSetup;
  /** Launches in the sandbox or out of it, as the flags say. */
  start(setup: RunSetup, watchers: SandboxWatchers): Promise<LaunchedRun>;
}

export async function chooseRun(flags: RunFlags): Promise<ChosenRun> {
  if (flags.sandbox && flags["no-sandbox"]) {
    throw new UsageError("--sandbox and --no-sandbox cannot both apply. Leave one out.");
  }
  const sources = await readSources(flags.plugin.filter(isSource));
  const seed = flags.seed ? wholeNumber("--seed", flags.seed) : sources.seed;
  const sandbox = lazySandbox();
  const hasGuests = sources.guests.length > 0;
  const nativeHost = flags["no-sandbox"] && hasGuests ? createNativeHost() : undefined;

  const guests = await describeGuests(
    sources.guests,
    sources.library,
    () => nativeHost ?? sandbox(),
  );
  const mix = { ...await mixOfFlags(flags, sources, guests), seed, skin: flags.skin };
  const { plugins } = await resolveMix({ ...mix, tuning: {} });
  const config = flags.config === undefined ? {} : await loadConfig(flags.config, plugins);
  const tuning = overlayTuning(plugins, sources.tuning ?? {}, config);
  const sandboxed = flags.sandbox || hasGuests;
  return {
    setup: await resolveMix({ ...mix, tuning }),
    start: nativeHost?.launch ??
      ((setup, watchers) => launch(setup, sandbox, { ...watchers, sandboxed })),
  };
}

/** Flags overrule what a link asks for. */
async function mixOfFlags(
  flags: RunFlags,
  sources: Sources,
  { named, all }: DescribedGuests,
): Promise<Mix> {
  const { games, names, load } = createCatalogue(all);
  const { plugin, without } = flags;
  const isQuest = flags.game === QUEST_NAME && !Object.hasOwn(games, QUEST_NAME);
  const game = isQuest ? QUEST_MIX.game : flags.game;
  const added = plugin.filter((argument) => !isSource(argument));
  for (const name of added) {
    assertAmong("plugin", name, names);
    const clash = named.find((guest) => guest.name === name);
    if (clash) {
      throw new UsageError(`${clash.guest.file} and an example are both called "${name}".`);
    }
    if (without.includes(name)) {
      throw new UsageError(`"${name}" is in both --plugin and --without.`);
    }
  }
  if (game !== undefined) {
    assertAmong("game", game, [...new Set([...Object.keys(games), QUEST_NAME])]);
  }

  const changesGame = game !== undefined && sources.game !== undefined && game !== sources.game;
  const builtIn = changesGame ? undefined : sources.builtIn;
  const isOn = (name: string) => !without.includes(name);
  const isGiven = (name: string) => named.some((guest) => guest.name === name);
  const quest = isQuest ? QUEST_MIX.mods.filter((name) => isOn(name) && !isGiven(name)) : [];
  const listed = await Promise.all([...new Set([...quest, ...added])].map(load));
  const mix = await mixOfPayload({ ...sources, game: game ?? sources.game, builtIn }, {
    named: [...listed, ...named.filter(({ name }) => isOn(name))],
    all,
  });
  return { ...mix, mods: mix.mods?.filter(isOn), without: [...mix.without ?? [], ...without] };
}

/** Key by key: the declared defaults, a link's values, then a config file's. No mode applies. */
function overlayTuning(plugins: readonly Plugin[], link: Tuning, config: Tuning): Tuning {
  return Object.fromEntries(plugins.map(({ name, tuning = {} }) => {
    const defaults = Object.entries(tuning).map(([key, knob]) => [key, knob.default]);
    return [name, { ...Object.fromEntries(defaults), ...link[name], ...config[name] }];
  }));
}
