/** `dino sim`: plays a run with no screen, as fast as it will go. */

import { tuningWarnings } from "../../core/config/mod.ts";
import { createBot } from "../../core/replay/mod.ts";
import { type Plan, planRun, type Setup } from "../../core/setup.ts";
import { GAMES } from "../../plugins/mod.ts";
import { defineCommand, UsageError, wholeNumber } from "./command.ts";
import { loadLineUp } from "./line-up.ts";
import { printNotice } from "./output.ts";
import { playPresses } from "./presses.ts";
import { loadConfig } from "./sim-config.ts";
import { simulate } from "./simulation.ts";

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
    plugin: { value: "NAME", repeats: true, help: "Add a plugin, and what it requires." },
    without: { value: "NAME", repeats: true, help: "Leave out a default plugin." },
    config: { value: "FILE", help: "Read tuning from an INI or JSON file." },
    trace: { help: "Print the state and the events of each tick." },
  },
  examples: ["dino sim --bot --seed 7", "dino sim --press 30:jump:12 --ticks 90 --trace"],

  async run(flags) {
    if (flags.bot && flags.press.length > 0) {
      throw new UsageError("--bot and --press cannot both play. Leave one out.");
    }
    const seed = wholeNumber("--seed", flags.seed ?? `${DEFAULT_SEED}`);
    const ticks = wholeNumber("--ticks", flags.ticks ?? `${DEFAULT_TICKS}`);
    const plugins = await loadLineUp(flags);
    const tuning = flags.config === undefined ? {} : await loadConfig(flags.config, plugins);
    const setup = { seed, plugins, tuning };
    const { actions } = planOrRefuse(setup);
    const input = flags.bot ? createBot(setup) : playPresses(flags.press, Object.keys(actions));
    for (const warning of tuningWarnings(setup)) printNotice(`dino: Warning: ${warning}`);
    return simulate({ setup, input, ticks, trace: flags.trace });
  },
});

function planOrRefuse(setup: Setup): Plan {
  try {
    return planRun(setup);
  } catch (error) {
    throw error instanceof Error ? new UsageError(error.message) : error;
  }
}
