/** The lines that differ between an earlier version of a project and its text now. */
import { structuredPatch } from "diff";
import { type Draft, type DraftText, mainFileOf } from "../../state/drafts/mod.ts";

const CONTEXT_LINES = 2;
/** Past this many changed lines the search takes too long, and the whole file counts as replaced. */
const MAX_CHANGED_LINES = 1000;

export interface DiffLine {
  /** A `gap` stands for the lines between two changes. */
  readonly kind: "same" | "added" | "removed" | "gap";
  /** Counted from 1: in the earlier text if it was removed, and otherwise in the later. */
  readonly number: number;
  readonly text: string;
}

/** Only the files that differ, the main one first. */
export function changesSince(
  version: DraftText,
  draft: Draft,
): { file: string; lines: DiffLine[] }[] {
  const textsOf = ({ source, files = [] }: DraftText) =>
    new Map([{ file: mainFileOf(draft), source }, ...files].map((it) => [it.file, it.source]));
  const [before, after] = [version, draft].map(textsOf);
  return [...new Set([...after.keys(), ...before.keys()])]
    .filter((file) => before.get(file) !== after.get(file))
    .map((file) => ({ file, lines: diffLines(before.get(file) ?? "", after.get(file) ?? "") }));
}

function diffLines(before: string, after: string): DiffLine[] {
  const patch = structuredPatch("", "", before, after, "", "", {
    context: CONTEXT_LINES,
    maxEditLength: MAX_CHANGED_LINES,
    stripTrailingCr: true,
  });
  if (!patch) return [...wholeFile(before, "removed"), ...wholeFile(after, "added")];
  return patch.hunks.flatMap(({ oldStart: older, newStart: newer, lines }, at) => {
    const shown: DiffLine[] = at ? [{ kind: "gap", number: 0, text: "" }] : [];
    for (const line of lines) {
      const [sign, text] = [line[0], line.slice(1)];
      if (sign === "-") shown.push({ kind: "removed", number: older++, text });
      if (sign === "+") shown.push({ kind: "added", number: newer++, text });
      if (sign !== " ") continue;
      shown.push({ kind: "same", number: newer++, text });
      older++;
    }
    return shown;
  });
}

function wholeFile(source: string, kind: DiffLine["kind"]): DiffLine[] {
  return source ? source.split("\n").map((text, at) => ({ kind, number: at + 1, text })) : [];
}
