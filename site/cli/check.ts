/** `dino check`: plays plugins in the sandbox, and says whether they keep the engine's promises. */

import { describeFault } from "../../core/kernel/fault.ts";
import { isGuest, isGuestError, type Sandbox } from "../../core/sandbox/sandbox.ts";
import { JUDGED_GAME } from "../judge/mod.ts";
import { forSandbox, lineUpWith, meetGuests, planOrRefuse, type Sources } from "../setup/mod.ts";
import { describeBeatable, parseSearchSeconds, SEARCH_FLAG } from "./beatable.ts";
import { defineCommand, EXIT, UsageError } from "./command.ts";
import { describeCost } from "./cost.ts";
import { printLine, printNotice } from "./output.ts";
import { openSandbox } from "./sandbox.ts";
import { readSources } from "./sources.ts";

export default defineCommand({
  summary: "Check that a plugin runs, is deterministic and can be beaten, and time it.",
  operands: { value: "FILE|LINK", repeats: true },
  flags: { search: SEARCH_FLAG },
  examples: ["dino check high-five.ts", "dino check *.ts"],

  async run(flags, args) {
    const searchSeconds = parseSearchSeconds(flags.search);
    // A shell's *.ts takes in the types that "dino new" wrote.
    const plugins = args.filter((argument) => !argument.endsWith(".d.ts"));
    if (plugins.length === 0) throw new UsageError(`${args[0]} holds types, and no plugin.`);
    const subjects: Sources[] = [];
    for (const argument of plugins) subjects.push(await readSources([argument]));

    const sandbox = openSandbox();
    let failed = false;
    for (const subject of subjects) {
      const label = subject.guests.map(({ file }) => file).join(", ") || "The link";
      const verdict = await examine(subject, sandbox, searchSeconds).catch(blameTheGuest);
      for (const problem of verdict.problems) printNotice(`dino: ${label}: ${problem}`);
      printLine(`${label}: ${verdict.problems.length > 0 ? "failed" : `ok. ${verdict.praise}`}`);
      if (verdict.warning) printNotice(`dino: ${label}: Warning: ${verdict.warning}`);
      failed ||= verdict.problems.length > 0;
    }
    return failed ? EXIT.no : EXIT.success;
  },
});

interface Verdict {
  readonly problems: readonly string[];
  readonly praise?: string;
  readonly warning?: string;
}

async function examine(
  sources: Sources,
  sandbox: Sandbox,
  searchSeconds: number,
): Promise<Verdict> {
  const guests = await meetGuests(sources, sandbox);
  const plugins = await lineUpWith(sources, guests);
  const setup = { plugins, seed: sources.seed ?? 1, tuning: sources.tuning };
  const { game } = planOrRefuse(setup);
  const sandboxed = forSandbox(setup, guests);
  const { findings, ticks } = await sandbox.check(sandboxed);
  if (findings.length > 0) return { problems: findings.map(({ message }) => message) };

  const bare = { ...setup, plugins: plugins.filter((plugin) => !isGuest(plugin)) };
  const baseline = bare.plugins.some(({ field }) => field) ? forSandbox(bare, guests) : undefined;
  const cost = await describeCost(sandbox, sandboxed, baseline);
  const praise = `Deterministic over ${ticks} ticks, with its state in state. ${cost}`;
  if (game !== JUDGED_GAME || searchSeconds === 0) return { problems: [], praise };

  const { sentence, warning } = await describeBeatable(
    sandbox,
    { setup, sandboxed },
    searchSeconds,
  );
  return { problems: [], praise: `${praise} ${sentence}`, warning };
}

/** Here a plugin that cannot start is an answer, and not bad usage. */
function blameTheGuest(error: unknown): Verdict {
  if (isGuestError(error)) return { problems: [describeFault(error.fault)] };
  if (error instanceof UsageError) return { problems: [error.message] };
  throw error;
}
