/** `dino sim`: plays a run with no screen, as fast as it will go. */

import { MAX_REPLAY_TICKS } from "../../core/replay/mod.ts";
import { isGuest } from "../../core/sandbox/sandbox.ts";
import type { Tuning } from "../../core/setup.ts";
import { GAMES } from "../../plugins/mod.ts";
import { forSandbox, lineUpWith, meetGuests, planOrRefuse } from "../setup/mod.ts";
import { defineCommand, UsageError, wholeNumber } from "./command.ts";
import { playPresses } from "./presses.ts";
import { record } from "./record.ts";
import { loadConfig } from "./sim-config.ts";
import { simulate } from "./simulation.ts";
import { isSource, readSources } from "./sources.ts";
import { openUnguarded } from "./unguarded.ts";

const DEFAULT_SEED = 1;
/** Ten minutes of play. */
const DEFAULT_TICKS = 36_000;
const GAME_NAMES = Object.keys(GAMES);

export default defineCommand({
  summary: "Play a run with no screen, and print what happened as lines of JSON.",
  flags: {
    game: { value: "NAME", help: `The game (${GAME_NAMES[0]}). One of: ${GAME_NAMES.join(", ")}.` },
    seed: { value: "N", help: `The seed (${DEFAULT_SEED}).` },
    ticks: { value: "N", help: `Stop after this many ticks, 60 to a second (${DEFAULT_TICKS}).` },
    press: {
      value: "TICK:ACTION:TICKS_HELD",
      repeats: true,
      help: "Hold an action. 0 ticks is a tap.",
    },
    bot: { help: "Let the bot play." },
    plugin: { value: "NAME|FILE|LINK", repeats: true, help: "Add a plugin, and what it requires." },
    without: { value: "NAME", repeats: true, help: "Leave out a default plugin." },
    config: { value: "FILE", help: "Read tuning from an INI or JSON file." },
    trace: { help: "Print the state and the events of each tick." },
    record: { value: "FILE", help: 'Write the run as a replay, for "dino verify".' },
    sandbox: { help: "Run in the sandbox. A file or a link does, unless told not to." },
    "no-sandbox": {
      help: "Give files and links the run of this computer. Only for code you trust.",
    },
  },
  examples: [
    "dino sim --bot --seed 7",
    "dino sim --press 30:jump:12 --ticks 90 --trace",
    "dino sim --bot --plugin high-five.ts",
  ],

  async run(flags) {
    if (flags.bot && flags.press.length > 0) {
      throw new UsageError("--bot and --press cannot both play. Leave one out.");
    }
    if (flags.sandbox && flags["no-sandbox"]) {
      throw new UsageError("--sandbox and --no-sandbox cannot both apply. Leave one out.");
    }
    const path = flags.record;
    const max = path === undefined ? undefined : MAX_REPLAY_TICKS;
    const ticks = wholeNumber("--ticks", flags.ticks ?? `${DEFAULT_TICKS}`, { max });
    const sources = await readSources(flags.plugin.filter(isSource));
    const seed = flags.seed ? wholeNumber("--seed", flags.seed) : sources.seed ?? DEFAULT_SEED;
    const guarded = flags.sandbox || (sources.guests.length > 0 && !flags["no-sandbox"]);
    const host = guarded ? (await import("./sandbox.ts")).openSandbox() : openUnguarded();

    const guests = await meetGuests(sources, host);
    const names = flags.plugin.filter((argument) => !isSource(argument));
    const plugins = await lineUpWith(sources, guests, { ...flags, plugin: names });
    const config = flags.config === undefined ? {} : await loadConfig(flags.config, plugins);
    const setup = { seed, plugins, tuning: overlay(sources.tuning ?? {}, config) };
    const { actions } = planOrRefuse(setup);
    const library = guests.all.map(({ guest }) => guest);

    return simulate({
      start: (watchers) => host.start(forSandbox(setup, guests), watchers),
      input: flags.bot ? "bot" : playPresses(flags.press, Object.keys(actions)),
      ticks,
      trace: flags.trace,
      mustNotOverrun: plugins.some((plugin) => plugin.cosmetic && isGuest(plugin)),
      onPlayed: path === undefined ? undefined : (run) => record(path, { ...run, setup, library }),
    });
  },
});

/** Key by key, so that a config file changes only what it mentions of a link's tuning. */
function overlay(under: Tuning, over: Tuning): Tuning {
  const names = Object.keys({ ...under, ...over });
  return Object.fromEntries(names.map((name) => [name, { ...under[name], ...over[name] }]));
}
