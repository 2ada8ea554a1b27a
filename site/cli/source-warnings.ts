/** What the Workshop would mark in some files, as lines for the terminal. */

import { runInNewContext } from "node:vm";
import { filesOf, type SourceFile } from "../../core/guest.ts";
import { lineAt } from "../../core/tokens.ts";
import { buildDeclarations } from "../build/mod.ts";
import { findAllMistakes, type SourceFinding, type TextMistake } from "../checks/source/mod.ts";
import type { TypeChecker } from "../checks/types/mod.ts";
import type { Sources } from "./sources.ts";

/** Types can be written that take hours to check. A game of 1,000 lines takes a second or two. */
const TYPE_CHECK_MS = 10_000;
/** More than this is data, or made by a program, and would take a gigabyte of memory. */
const MAX_TYPED_CHARACTERS = 500_000;
const MAX_WARNINGS_IN_FILE = 20;
const LABELS = { error: "Error", warning: "Warning" };

/** Making one takes a second, so it is kept for the next plugin. */
let checker: TypeChecker | undefined;

type Subject = Pick<Sources, "guests" | "library">;

/** Warnings for the guests and their data files. The library is only there to be imported. */
export async function warnOfSource(subject: Subject, limitMs = TYPE_CHECK_MS): Promise<string[]> {
  const { guests } = subject;
  if (guests.length === 0) return [];
  const typed = await checkTypes(subject, limitMs);
  const warnings = guests.flatMap(filesOf).flatMap((file, at) =>
    describe(file, findAllMistakes(file, typeof typed === "string" ? [] : typed[at]))
  );
  if (typeof typed === "string") {
    warnings.push(`${guests[0].file}: Warning: Types were not checked, because ${typed}.`);
  }
  // Two guests may have the same data file.
  return [...new Set(warnings)];
}

/** Whether a run's failure only says again what one of these lines has said. */
export function isRepeatOf(lines: readonly string[], failure: string): boolean {
  return lines.some((line) => {
    const [, place, message] = /^(.+?:\d+): \w+: (.+)$/.exec(line) ?? [];
    return !!place && failure.endsWith(`(${place}): ${message}`);
  });
}

/** The findings in each of the guests' files, or why there are none. */
async function checkTypes(
  { guests, library }: Subject,
  limitMs: number,
): Promise<SourceFinding[][] | string> {
  const all = [...guests, ...library].flatMap(filesOf);
  if (all.reduce((sum, { source }) => sum + source.length, 0) > MAX_TYPED_CHARACTERS) {
    return `the code is over ${MAX_TYPED_CHARACTERS} characters`;
  }
  const { createTypeChecker } = await import("../checks/types/mod.ts");
  const current = checker ??= createTypeChecker(await buildDeclarations());
  const check = () =>
    guests.map(filesOf).flatMap((own) => {
      // Its own data files take the place of any other guest's of the same name.
      current.setFiles([...all.filter(({ file }) => !own.some((it) => it.file === file)), ...own]);
      return own.map(({ file }) => current.findings(file));
    });
  try {
    // Only for its timeout, which can stop the compiler in any loop. No guest's code is run.
    return runInNewContext("check()", { check }, { timeout: limitMs });
  } catch (error) {
    // It was stopped midway, so what it remembers cannot be trusted.
    checker = undefined;
    if (error instanceof RangeError) return "the code is nested too deeply";
    const isLate = Object(error).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    return isLate ? `it took over ${limitMs / 1000} s` : `the checker failed: ${error}`;
  }
}

function describe({ file, source }: SourceFile, findings: TextMistake[]): string[] {
  const shown = findings.slice(0, MAX_WARNINGS_IN_FILE);
  const lines = shown.map(({ from, message, severity }) =>
    `${file}:${lineAt(source, from)}: ${LABELS[severity]}: ${message}`
  );
  return shown.length < findings.length ? [...lines, `${file}: Warning: There are more.`] : lines;
}
