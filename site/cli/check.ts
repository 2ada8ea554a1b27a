/** `dino check`: plays plugins in the sandbox, and says whether they keep the engine's promises. */

import type { Sandbox } from "../../core/sandbox/mod.ts";
import { checkPayload, describeCost, SEARCHED_GAME } from "../checks/mod.ts";
import { describeBeatable, parseSearchSeconds, SEARCH_FLAG } from "./beatable.ts";
import { defineCommand, EXIT, UsageError } from "./command.ts";
import { printLine, printNotice } from "./output.ts";
import { openSandbox } from "./sandbox.ts";
import { readSources, type Sources } from "./sources.ts";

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
      const verdict = await examine(subject, sandbox, searchSeconds);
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
  const result = await checkPayload(sandbox, sources, sources.library);
  if (!result.passed) return result;
  const { setup, ticks } = result;
  const cost = await describeCost(sandbox, setup);
  const praise = `Deterministic over ${ticks} ticks, with its state in state. ${cost}`;
  if (setup.game.name !== SEARCHED_GAME || searchSeconds === 0) return { problems: [], praise };

  const { sentence, warning } = await describeBeatable(sandbox, setup, searchSeconds);
  return { problems: [], praise: `${praise} ${sentence}`, warning };
}
