/** `dino check`: plays plugins in the sandbox, and says whether they keep the engine's promises. */

import { filesOf } from "../../../core/guest.ts";
import { MAX_REPLAY_TICKS, mergeTracks, type Replay } from "../../../core/replay/mod.ts";
import { CHECK_SECONDS, type Sandbox } from "../../../core/sandbox/mod.ts";
import { planRun } from "../../../core/setup.ts";
import {
  checkLoaded,
  describeCost,
  describeReach,
  failureToLoad,
  type LoadedPayload,
  loadPayload,
  SEARCH_SECONDS,
  searchBeatable,
  SEARCHED_GAME,
  warnOfCost,
} from "../../checks/mod.ts";
import { warnOfColours } from "../../checks/source/mod.ts";
import { makeReplayLink } from "../../formats/mod.ts";
import { defineCommand, EXIT, UsageError } from "../command.ts";
import { DEFAULT_PORT } from "../listening.ts";
import { printLine, printNotice } from "../output.ts";
import { showProgress } from "../progress.ts";
import { loadConfig } from "../run/mod.ts";
import { openSandbox } from "../sandbox.ts";
import { isRepeatOf, warnOfSource } from "../source-warnings.ts";
import { readSources, type Sources } from "../sources.ts";
import { openReplay } from "./verify.ts";

const MAX_SECONDS = 3600;

export default defineCommand({
  summary: "Check that a plugin runs, is deterministic and can be beaten, and time it.",
  operands: { value: "FILE|LINK", repeats: true },
  flags: {
    ticks: { value: "N", help: "How far the long run should go (3600, which is a minute)." },
    config: { value: "FILE", help: "Read tuning from an INI or JSON file." },
    replay: { value: "FILE|LINK", help: "Also play this replay's inputs, on its seed and tuning." },
    seconds: { value: "SECONDS", help: `Processor time allowed for playing (${CHECK_SECONDS}).` },
    search: {
      value: "SECONDS",
      help:
        `Time allowed to find whether a runner mod is beatable (${SEARCH_SECONDS}). 0 skips it.`,
    },
  },
  examples: ["dino check high-five.ts", "dino check *.ts", "dino check boss.ts --ticks 20000"],

  async run(flags, args) {
    const terms: Terms = {
      searchSeconds: parseSeconds("search", flags.search ?? `${SEARCH_SECONDS}`, 0),
      seconds: parseSeconds("seconds", flags.seconds ?? `${CHECK_SECONDS}`, 1),
      ticks: flags.ticks === undefined ? undefined : parseTicks(flags.ticks),
      config: flags.config,
      replay: flags.replay === undefined ? undefined : await openReplay(flags.replay),
    };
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
      const marked = await warnOfSource(subject);
      for (const line of marked) printNotice(`dino: ${line}`);
      const { problems, summary, warning } = await check(label, subject, sandbox, terms);
      for (const problem of problems) {
        if (!isRepeatOf(marked, problem)) printNotice(`dino: ${label}: ${problem}`);
      }
      printLine(`${label}: ${problems.length > 0 ? "failed" : `ok. ${summary}`}`);
      if (warning) printNotice(`dino: ${label}: Warning: ${warning}`);
      failed ||= problems.length > 0;
    }
    return failed ? EXIT.no : EXIT.success;
  },
});

interface Terms {
  readonly searchSeconds: number;
  readonly seconds: number;
  readonly ticks?: number;
  readonly config?: string;
  readonly replay?: Replay;
}

interface Report {
  readonly problems: readonly string[];
  /** What is said of a plugin with no problems. */
  readonly summary?: string;
  readonly warning?: string;
}

async function check(
  label: string,
  sources: Sources,
  sandbox: Sandbox,
  terms: Terms,
): Promise<Report> {
  const { searchSeconds, seconds, ticks, replay: given } = terms;
  let doing = "loading";
  using progress = showProgress(() => `Checking ${label}: ${doing}`);

  const payload = given ? onCourseOf(given, sources) : sources;
  const loaded = await loadPayload(sandbox, payload, sources.library).catch(failureToLoad);
  if ("problems" in loaded) return loaded;
  const setup = await tune(loaded.setup, terms);
  const result = await checkLoaded(sandbox, { ...loaded, setup }, {
    seconds,
    ticks,
    compareCost: true,
    recording: given &&
      {
        ticks: given.ticks,
        changes: mergeTracks(given.inputs, Object.keys(planRun(setup).actions)),
      },
    onCost(cost) {
      const warning = warnOfCost(cost);
      if (warning) progress.printNotice(`dino: ${label}: Warning: ${warning}`);
    },
    onProgress: ({ stage, tick }) => doing = `${stage}, tick ${tick}`,
  });
  if (!result.passed) return result;
  const { report } = result;
  const files = loaded.guests.flatMap(({ guest }) => filesOf(guest));
  for (const { place, message } of warnOfColours(report.colours, files)) {
    progress.printNotice(`dino: ${place || label}: Warning: ${message}`);
  }
  const more = report.furthest?.stop === "time" ? " --seconds allows longer." : "";
  const summary = `Deterministic, with its state in state. ${describeReach(report)}${more} ` +
    describeCost(report.cost);
  if (setup.game.name !== SEARCHED_GAME || searchSeconds === 0) return { problems: [], summary };

  doing = "searching for a way to beat it";
  const timeUp = AbortSignal.timeout(Math.ceil(searchSeconds * 1000));
  const { answer, grounds, replay, fault } = await searchBeatable(sandbox, setup, timeUp);
  if (fault) return { problems: [grounds] };
  const advice = answer === "undecided" && timeUp.aborted ? " --search allows longer." : "";
  const link = replay && makeReplayLink(replay, `http://localhost:${DEFAULT_PORT}/`);
  const doubt = answer === "no" ? "It is unbeatable." : "It may be unbeatable.";
  return {
    problems: [],
    summary: `${summary} Beatable: ${answer}. ${grounds}${advice}`,
    warning: link && `${doubt} This replay is the best run that was found: ${link}`,
  };
}

/** The replay's game, seed and built-in plugins. Its own guests give way to those being checked. */
function onCourseOf({ game, seed, plugins }: Replay, sources: Sources): Sources {
  const builtIn = plugins.filter(({ file }) => !file).map(({ name }) => name);
  return {
    ...sources,
    seed,
    game: builtIn.includes(game) ? game : sources.game,
    builtIn: [...new Set([...builtIn.filter((name) => name !== game), ...sources.builtIn ?? []])],
  };
}

/** Key by key: a link's values, the replay's, then the config file's. */
async function tune(setup: LoadedPayload["setup"], { config, replay }: Terms) {
  const configured = config === undefined ? {} : await loadConfig(config, setup.plugins);
  const tuning = Object.fromEntries(setup.plugins.map(({ name }) => [
    name,
    { ...setup.tuning[name], ...replay?.tuning[name], ...configured[name] },
  ]));
  const revisions = replay?.plugins.filter(({ file }) => !file)
    .map(({ name, revision }) => [name, revision] as const);
  return {
    ...setup,
    tuning,
    ...revisions && { revisions: Object.fromEntries(revisions), saves: replay?.saves },
  };
}

function parseSeconds(flag: string, text: string, min: number): number {
  const seconds = Number(text);
  if (/^\d+(\.\d+)?$/.test(text) && seconds >= min && seconds <= MAX_SECONDS) return seconds;
  throw new UsageError(`--${flag} takes seconds, from ${min} to ${MAX_SECONDS}, not "${text}".`);
}

function parseTicks(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_REPLAY_TICKS) return Number(text);
  throw new UsageError(
    `--ticks takes a whole number, from 1 to ${MAX_REPLAY_TICKS}, not "${text}".`,
  );
}
