/** What is amiss with a project as a whole, which no run of it would show. */
import {
  type Draft,
  filesOfDraft,
  guestsOfDraft,
  importsFile,
  mainFileOf,
  nameIn,
} from "../../state/drafts/mod.ts";
import type { Problem } from "./problem.ts";

export function findProjectProblems(draft: Draft, all: readonly Draft[]): Problem[] {
  return [...findTakenName(draft, all), ...findUnusedFiles(draft)];
}

function findTakenName(draft: Draft, all: readonly Draft[]): Problem[] {
  const name = nameIn(draft.source);
  if (!all.some((other) => other.id !== draft.id && other.name === name)) return [];
  const at = draft.source.split("\n").findIndex((line) => line.match(`\\bname\\W+${name}\\b`));
  return [{
    severity: "warning",
    file: mainFileOf(draft),
    line: at < 0 ? undefined : at + 1,
    message: `Another of your projects is called "${name}". Give this one a name of its own.`,
  }];
}

function findUnusedFiles(draft: Draft): Problem[] {
  const plugins = guestsOfDraft(draft).map(({ file }) => file);
  const files = filesOfDraft(draft);
  return files.filter(({ file }) => !plugins.includes(file) && !importsFile(files, file))
    .map(({ file }) => ({
      severity: "warning",
      file,
      line: 1,
      message: `Nothing imports this file, so it does not run. In ${
        files[0].file
      }, write: import { … } from "./${file}";`,
    }));
}
