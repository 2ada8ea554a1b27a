/** `dino sim`: plays a run with no screen, as fast as it will go. */

import { isGuest } from "../../../core/guest.ts";
import { MAX_REPLAY_TICKS } from "../../../core/replay/mod.ts";
import { planRun } from "../../../core/setup.ts";
import { defineCommand, UsageError, wholeNumber } from "../command.ts";
import { printNotice } from "../output.ts";
import {
  chooseRun,
  loadSaves,
  playPresses,
  record,
  RUN_FLAGS,
  SAVE_FLAG,
  simulate,
  storeSaves,
} from "../run/mod.ts";

const DEFAULT_SEED = 1;
/** Ten minutes of play. */
const DEFAULT_TICKS = 36_000;
const NO_POINTER = 'dino: Warning: No plugin declares "pointer: true", so in the app none would ' +
  "see this touch. For a button, the pad or a swipe, use --press.";

export default defineCommand({
  summary: "Play a run with no screen, and print what happened as lines of JSON.",
  flags: {
    ...RUN_FLAGS,
    seed: { value: "N", help: `The seed (${DEFAULT_SEED}).` },
    ticks: { value: "N", help: `Stop after this many ticks, 60 to a second (${DEFAULT_TICKS}).` },
    press: {
      value: "TICK:ACTION:TICKS_HELD",
      repeats: true,
      help: "Hold an action. 0 ticks is a tap.",
    },
    touch: {
      value: "TICK:X,Y:TICKS_HELD",
      repeats: true,
      help: "Hold the pointer at a place in the field. 0 ticks is a tap.",
    },
    bot: { help: "Let the bot play." },
    trace: { help: "Print the state and the events of each tick." },
    record: { value: "FILE", help: 'Write the run as a replay, for "dino verify".' },
    ...SAVE_FLAG,
  },
  examples: [
    "dino sim --bot --seed 7",
    "dino sim --press 30:jump:12 --ticks 90 --trace",
    "dino sim --bot --plugin high-five.ts",
  ],

  async run(flags) {
    for (const flag of ["press", "touch"] as const) {
      if (flags.bot && flags[flag].length > 0) {
        throw new UsageError(`--bot and --${flag} cannot both play. Leave one out.`);
      }
    }
    const path = flags.record;
    const max = path === undefined ? undefined : MAX_REPLAY_TICKS;
    const ticks = wholeNumber("--ticks", flags.ticks ?? `${DEFAULT_TICKS}`, { max });
    const chosen = await chooseRun(flags);
    const { save } = flags;
    const saves = save === undefined ? undefined : await loadSaves(save, chosen.setup.plugins);
    const setup = { ...chosen.setup, seed: chosen.setup.seed ?? DEFAULT_SEED, saves };
    const { plugins, library } = setup;

    const plan = planRun(setup);
    const input = flags.bot ? "bot" : playPresses(flags, plan);
    if (flags.touch.length > 0 && !plan.pointer) printNotice(NO_POINTER);

    return simulate({
      start: (watchers) => chosen.start(setup, watchers),
      input,
      ticks,
      trace: flags.trace,
      mustNotOverrun: plugins.some((plugin) => plugin.cosmetic && isGuest(plugin)),
      onSaves: save === undefined ? undefined : (left) => storeSaves(save, left),
      onPlayed: path === undefined ? undefined : (run) => record(path, { ...run, setup, library }),
    });
  },
});
