/** Turns what the sandbox says into problems, each on its line of the project's files where that is known. */
import { type Fault, TICKS_PER_SECOND } from "../../../../../core/kernel/mod.ts";
import { type Finding, isGuestError, LOADING } from "../../../../../core/sandbox/mod.ts";
import type { ColourWarning } from "../../../../checks/source/mod.ts";
import type { Problem } from "../problem.ts";

/** QuickJS's words for the half-typed code that the compiler lets through, and plain ones. */
const PLAIN_WORDS: [RegExp, string][] = [
  [/^(SyntaxError: )?expecting field name$/, "A name must follow the dot."],
  [/^(SyntaxError: )?variable name expected$/, "A name is missing here."],
  [/^(SyntaxError: )?expecting '(.+)'$/, 'A "$2" is missing, here or just above.'],
  [/^(SyntaxError: )?unexpected token in expression.*/, "A value is missing here."],
  [/^(SyntaxError: )?invalid redefinition of .*/, "This name is already declared."],
];

export function secondsOf(ticks: number): string {
  return `${(ticks / TICKS_PER_SECOND).toFixed(1)} s`;
}

export function problemOfFault(
  { hook, tick, message, place }: Fault,
  files: readonly string[],
): Problem {
  const where = lineIn(place, files);
  const said = PLAIN_WORDS.reduce((text, [jargon, plain]) => text.replace(jargon, plain), message);
  const circumstances = [
    hook !== LOADING && `in ${hook}`,
    place && !where && `at ${place}`,
    tick > 1 && `${secondsOf(tick)} into the run`,
  ].filter(Boolean).join(", ");
  return {
    severity: "error",
    ...where,
    message: circumstances ? `${said} (${circumstances})` : said,
  };
}

export function problemOfError(error: unknown, files: readonly string[]): Problem {
  if (isGuestError(error)) return problemOfFault(error.fault, files);
  return { severity: "error", message: error instanceof Error ? error.message : String(error) };
}

export function problemOfFinding({ message }: Finding, files: readonly string[]): Problem {
  return { severity: "warning", message, ...lineIn(/\((\S+:\d+)\)/.exec(message)?.[1], files) };
}

export function problemOfColour(
  { place, message }: ColourWarning,
  files: readonly string[],
): Problem {
  return { severity: "warning", message, ...lineIn(place, files) };
}

function lineIn(place: string | undefined, files: readonly string[]) {
  const [, file, line] = /^(.+):(\d+)$/.exec(place ?? "") ?? [];
  return files.includes(file) ? { file, line: Number(line) } : undefined;
}
