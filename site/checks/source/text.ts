import type { SourceFile } from "../../../core/guest.ts";
import { findStrayCharacters, findUnsupportedSyntax } from "../../../core/mistakes/mod.ts";
import { t } from "../../languages/mod.ts";
import { findMessage } from "./chat.ts";
import { findColourMistakes } from "./colours.ts";
import type { SourceFinding } from "./finding.ts";

export interface TextMistake extends SourceFinding {
  /** A file with an error does not load. */
  severity: "error" | "warning";
}

/** A file that has more is no code, or has the same mistake all through. */
const MAX_FINDINGS = 100;

/** In the file's order. */
export function findTextMistakes(file: SourceFile): TextMistake[] {
  const message = findMessage(file);
  if (message) return [{ ...message, severity: "error" }];
  const colours = findColourMistakes(file)
    .map((finding): TextMistake => ({ ...finding, severity: "warning" }));
  return [...strayCharacters(file), ...unsupportedSyntax(file), ...colours]
    .sort((a, b) => a.from - b.from).slice(0, MAX_FINDINGS);
}

/** The text's mistakes, and what the type checker found as warnings, in the file's order. */
export function findAllMistakes(file: SourceFile, typed: readonly SourceFinding[]): TextMistake[] {
  const mistakes = findTextMistakes(file);
  // The compiler misreads a line that does not load, and would only add noise.
  const lineStartOf = ({ from }: SourceFinding) => file.source.slice(0, from).lastIndexOf("\n");
  const misread = new Set(mistakes.filter(({ severity }) => severity === "error").map(lineStartOf));
  const warnings = typed.filter((finding) => !misread.has(lineStartOf(finding)))
    .map((finding): TextMistake => ({ ...finding, severity: "warning" }));
  return [...mistakes, ...warnings].sort((a, b) => a.from - b.from);
}

/** One for each line, and the fix of each puts the whole file right. */
function strayCharacters({ file, source }: SourceFile): TextMistake[] {
  const all = findStrayCharacters(source);
  const changes = all.map(({ from, to, insert = "" }) => ({ from, to, insert }));
  const fix = { label: t("Fix all"), changes };
  const found: TextMistake[] = [];
  let lineEnd = 0;
  for (const { from, to, message, loads } of all) {
    const finding: TextMistake = { file, from, to, message, fix, severity: severityOf(loads) };
    if (from >= lineEnd) {
      found.push(finding);
      lineEnd = source.indexOf("\n", from) + 1 || source.length;
    } else if (!loads && found.at(-1)?.severity === "warning") found[found.length - 1] = finding;
  }
  return found;
}

function unsupportedSyntax({ file, source }: SourceFile): TextMistake[] {
  return findUnsupportedSyntax(source).map(({ from, to, message, insert, loads }) => ({
    file,
    from,
    to,
    message,
    severity: severityOf(loads),
    ...insert !== undefined &&
      {
        fix: {
          label: insert ? t("Make it an object") : t("Delete"),
          changes: [{ from, to, insert }],
        },
      },
  }));
}

function severityOf(loads = false): TextMistake["severity"] {
  return loads ? "warning" : "error";
}
