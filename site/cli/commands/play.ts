/** `dino play`: plays a game in the terminal. */

import { randomInt } from "node:crypto";
import { createSkinCache, skinsOf } from "../../../core/assets/mod.ts";
import type { Fault } from "../../../core/kernel/mod.ts";
import type { Plugin } from "../../../core/mod.ts";
import { createBot } from "../../../core/replay/mod.ts";
import { describeUnknown } from "../../../core/suggest.ts";
import type { LaunchedRun } from "../../session/mod.ts";
import { defineCommand, EXIT, UsageError } from "../command.ts";
import { printLine, printNotice } from "../output.ts";
import { type Attempt, playAttempts } from "../play/mod.ts";
import {
  assertWritable,
  chooseRun,
  formatFault,
  loadSaves,
  record,
  resultOf,
  RUN_FLAGS,
  SAVE_FLAG,
  storeSaves,
} from "../run/mod.ts";
import { hasTerminal } from "../terminal/mod.ts";

const SEEDS = 1e9;
/** The log waits until the terminal is restored, and keeps only this many of its last lines. */
const MAX_LOG_LINES = 1000;

export default defineCommand({
  summary: "Play in this terminal.",
  flags: {
    ...RUN_FLAGS,
    seed: { value: "N", help: "The seed. Default: a new one for each run." },
    skin: { value: "NAME", help: "Wear a skin that one of the plugins offers." },
    bot: { help: "Watch the bot play." },
    record: { value: "FILE", help: 'Write the best run as a replay, for "dino verify".' },
    ...SAVE_FLAG,
  },
  examples: ["dino play", "dino play --game pong", "dino play --plugin coins --record best.json"],

  async run(flags) {
    const { setup: chosen, start } = await chooseRun(flags);
    const { game, plugins, library, seed } = chosen;
    const skinCache = await loadSkin(flags.skin, plugins);
    if (!hasTerminal()) {
      throw new UsageError('"dino play" needs a terminal, and has none. "dino sim" needs none.');
    }
    if (flags.record !== undefined) await assertWritable(flags.record);
    let saves = flags.save === undefined ? {} : await loadSaves(flags.save, plugins);
    const title = game.title ?? game.name;

    const log: string[] = [];
    const notices = new Set<string>();
    const results: string[] = [];
    let failed = false;
    let best = -Infinity;
    /** The run whose saves have yet to be taken. */
    let unsaved: LaunchedRun | undefined;

    /** Each run starts from what the last one left, with a file or without. */
    async function takeSaves(): Promise<void> {
      const run = unsaved;
      unsaved = undefined;
      if (!run || !(await run.summary()).tick) return;
      const left = await run.saves();
      saves = { ...saves, ...left };
      if (flags.save !== undefined) await storeSaves(flags.save, left);
    }
    let saving = Promise.resolve();
    const keepSaves = () => saving = saving.then(takeSaves);

    async function nextAttempt(): Promise<Attempt> {
      await keepSaves();
      const setup = { ...chosen, seed: seed ?? randomInt(SEEDS), saves };
      let fault: Fault | undefined;
      const run = await start(setup, {
        onLog({ tick, plugin, log: text }) {
          if (log.push(`${plugin} at tick ${tick}: ${text}`) > MAX_LOG_LINES) log.shift();
        },
        onFault(news) {
          if (!fault || fault.cosmetic) fault = news;
          failed ||= !news.cosmetic;
          notices.add(formatFault(news));
        },
      });
      for (const warning of run.warnings) notices.add(`dino: Warning: ${warning}`);
      if (flags.bot) run.useBot(createBot);
      unsaved = run;

      return {
        title,
        titleScreen: game.titleScreen,
        resources: skinCache.resources(),
        run,
        get fault() {
          return fault;
        },
        async finish(summary) {
          if (unsaved === run) await keepSaves();
          const ending = fault?.cosmetic ? undefined : fault;
          if (summary.tick === 0 && !ending) return;
          results.push(JSON.stringify(resultOf(summary)));
          if (flags.record === undefined || summary.score < best) return;
          best = summary.score;
          const recording = run.recording();
          await record(flags.record, { setup, library, recording, summary, fault: ending });
        },
      };
    }

    const status = await playAttempts(nextAttempt, skinCache.endFrame).finally(() => {
      for (const line of [...log, ...notices]) printNotice(line);
      for (const line of results) printLine(line);
    });
    if (status !== undefined) Deno.exit(status);
    return failed ? EXIT.no : EXIT.success;
  },
});

async function loadSkin(name: string | undefined, plugins: readonly Plugin[]) {
  const skins = skinsOf(plugins);
  const findSkin = (name: string) => Promise.resolve(skins.findLast((skin) => skin.name === name));
  const skinCache = createSkinCache({ findSkin });
  if (name === undefined) return skinCache;
  const names = skins.map((skin) => skin.name);
  if (!names.includes(name)) throw new UsageError(describeUnknown("skin", name, names));
  await skinCache.select(name).catch((error: Error) =>
    Promise.reject(new UsageError(error.message))
  );
  return skinCache;
}
