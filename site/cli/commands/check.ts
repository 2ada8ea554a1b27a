/** `dino check`: plays plugins in the sandbox, and says whether they keep the engine's promises. */

import type { Sandbox } from "../../../core/sandbox/mod.ts";
import {
  checkPayload,
  describeCost,
  SEARCH_SECONDS,
  searchBeatable,
  SEARCHED_GAME,
} from "../../checks/mod.ts";
import { makeReplayLink } from "../../formats/mod.ts";
import { defineCommand, EXIT, UsageError } from "../command.ts";
import { DEFAULT_PORT } from "../listening.ts";
import { printLine, printNotice } from "../output.ts";
import { openSandbox } from "../sandbox.ts";
import { readSources, type Sources } from "../sources.ts";

const MAX_SEARCH_SECONDS = 3600;

export default defineCommand({
  summary: "Check that a plugin runs, is deterministic and can be beaten, and time it.",
  operands: { value: "FILE|LINK", repeats: true },
  flags: {
    search: {
      value: "SECONDS",
      help:
        `Time allowed to find whether a runner mod is beatable (${SEARCH_SECONDS}). 0 skips it.`,
    },
  },
  examples: ["dino check high-five.ts", "dino check *.ts"],

  async run(flags, args) {
    const searchSeconds = parseSearchSeconds(flags.search);
    // A shell's *.ts takes in the types that "dino new" wrote.
    const plugins = args.filter((argument) => !argument.endsWith(".d.ts"));
    if (plugins.length === 0) throw new UsageError(`${args[0]} holds types, and no plugin.`);
    const given: Sources[] = [];
    for (const argument of plugins) given.push(await readSources([argument]));
    // It takes in data files too, and each is checked with the plugin that imports it.
    const data = given.flatMap(({ guests }) => guests).flatMap(({ files = [] }) => files);
    const subjects = given.filter(({ guests: [first] }) =>
      !data.some(({ file, source }) => file === first?.file && source === first.source)
    );

    const sandbox = openSandbox();
    let failed = false;
    for (const subject of subjects) {
      const label = subject.guests.map(({ file }) => file).join(", ") || "The link";
      const { problems, summary, warning } = await check(subject, sandbox, searchSeconds);
      for (const problem of problems) printNotice(`dino: ${label}: ${problem}`);
      printLine(`${label}: ${problems.length > 0 ? "failed" : `ok. ${summary}`}`);
      if (warning) printNotice(`dino: ${label}: Warning: ${warning}`);
      failed ||= problems.length > 0;
    }
    return failed ? EXIT.no : EXIT.success;
  },
});

interface Report {
  readonly problems: readonly string[];
  /** What is said of a plugin with no problems. */
  readonly summary?: string;
  readonly warning?: string;
}

async function check(sources: Sources, sandbox: Sandbox, searchSeconds: number): Promise<Report> {
  const result = await checkPayload(sandbox, sources, sources.library);
  if (!result.passed) return result;
  const { setup, ticks } = result;
  const cost = await describeCost(sandbox, setup);
  const summary = `Deterministic over ${ticks} ticks, with its state in state. ${cost}`;
  if (setup.game.name !== SEARCHED_GAME || searchSeconds === 0) return { problems: [], summary };

  const timeUp = AbortSignal.timeout(Math.ceil(searchSeconds * 1000));
  const { answer, grounds, replay } = await searchBeatable(sandbox, setup, timeUp);
  const advice = answer === "undecided" && timeUp.aborted ? " --search allows longer." : "";
  const link = replay && makeReplayLink(replay, `http://localhost:${DEFAULT_PORT}/`);
  const doubt = answer === "no" ? "It is unbeatable." : "It may be unbeatable.";
  return {
    problems: [],
    summary: `${summary} Beatable: ${answer}. ${grounds}${advice}`,
    warning: link && `${doubt} This replay is the best run that was found: ${link}`,
  };
}

function parseSearchSeconds(text = `${SEARCH_SECONDS}`): number {
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) <= MAX_SEARCH_SECONDS) return Number(text);
  throw new UsageError(`--search takes seconds, from 0 to ${MAX_SEARCH_SECONDS}, not "${text}".`);
}
