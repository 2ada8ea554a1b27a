/** What is amiss with a project as a whole, which no run of it would show. */
import { tokenize } from "../../../../core/tokens.ts";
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
    .map(({ file, source }) => {
      const names = exportedNamesIn(source).join(", ") || "…";
      const advice = `In ${files[0].file}, write: import { ${names} } from "./${file}";`;
      return {
        severity: "warning",
        file,
        line: 1,
        message: `Nothing imports this file, so it does not run. ${advice}`,
      };
    });
}

function exportedNamesIn(source: string): string[] {
  return tokenize(source).filter((_, at, tokens) =>
    tokens[at - 2] === "export" && /^(const|let|function|class)$/.test(tokens[at - 1])
  );
}
