/** Chat apps and word processors put in curly quotes and non-breaking spaces. This undoes that. */

import { typescriptLanguage } from "@codemirror/lang-javascript";
import { type Diagnostic, linter } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { Tree } from "@lezer/common";
import { t } from "../../../../languages/mod.ts";

/** One character for another, so that no repair moves the rest. */
export interface Repair {
  from: number;
  to: number;
  insert: string;
}

const SUSPECTS = /[“”„‘’\u00a0\u202f]/g;
/** A string that opens with a curly quote. An apostrophe within a word does not close it. */
const CURLY_STRING = /^(?:[“”„](?:.*?[“”]|.*?")|[‘’].*?[‘’'](?!\p{L}))/u;
/** A string that opens with a straight quote, up to the curly one that was meant to close it. */
const HALF_CURLY_STRING = /^(?:".*?[“”]|'.*?[‘’](?!\p{L}))/u;
const CLOSED_STRING = /^(["'])(?:\\.|[^\\])*\1$/s;
const PROSE = new Set(["TemplateString", "LineComment", "BlockComment", "RegExp"]);
const CHECK_DELAY_MS = 300;

const swap = (from: number, insert: string): Repair => ({ from, to: from + 1, insert });

/** What puts right the suspect character at `at`: nothing, if it is part of a string or comment. */
function repairsAt(text: string, tree: Tree, at: number): Repair[] {
  let node = tree.resolveInner(at, 1);
  if (node.name === "Escape") node = node.parent ?? node;
  if (PROSE.has(node.name)) return [];
  if (node.name === "String") {
    const literal = text.slice(node.from, node.to);
    const meant = CLOSED_STRING.test(literal) ? undefined : HALF_CURLY_STRING.exec(literal)?.[0];
    return meant ? [swap(node.from + meant.length - 1, meant[0])] : [];
  }
  if (/\s/.test(text[at])) return [swap(at, " ")];

  const usual = "‘’".includes(text[at]) ? "'" : '"';
  const literal = CURLY_STRING.exec(text.slice(at))?.[0];
  if (!literal) return [swap(at, usual)];
  const quote = [usual, '"', "'"].find((mark) => !literal.slice(1, -1).includes(mark)) ?? "`";
  return [swap(at, quote), swap(at + literal.length - 1, quote)];
}

/** The changes that straighten curly delimiters, and replace non-breaking spaces between tokens. */
export function typographyRepairs(text: string): Repair[] {
  if (text.search(SUSPECTS) < 0) return [];
  const tree = typescriptLanguage.parser.parse(text);
  const repairs: Repair[] = [];
  let misreadUntil = 0;
  for (const { index } of text.matchAll(SUSPECTS)) {
    if (index < misreadUntil) continue;
    const found = repairsAt(text, tree, index);
    repairs.push(...found);
    // After a bad quote the parser misreads the line, so the rest of it waits for the next pass.
    if (found.some(({ insert }) => insert !== " ")) {
      misreadUntil = text.indexOf("\n", index) + 1 || text.length;
    }
  }
  if (misreadUntil === 0) return repairs;

  const characters = text.split("");
  for (const { from, insert } of repairs) characters[from] = insert;
  return [...repairs, ...typographyRepairs(characters.join(""))];
}

function repairAll(view: EditorView): void {
  view.dispatch({ changes: typographyRepairs(view.state.doc.toString()), userEvent: "repair" });
}

function diagnose({ state: { doc } }: EditorView): Diagnostic[] {
  const byLine = new Map<number, Diagnostic>();
  for (const { from, to, insert } of typographyRepairs(doc.toString())) {
    const line = doc.lineAt(from).number;
    const isSpace = insert === " ";
    if (isSpace && byLine.has(line)) continue;
    const message = isSpace
      ? "This line has a non-breaking space. Code needs plain ones."
      : "This line has curly quotes. Code needs straight ones.";
    const actions = [{ name: t("Fix all"), apply: repairAll }];
    byLine.set(line, { from, to, severity: "error", message, actions });
  }
  return [...byLine.values()];
}

export const typographyCheck: Extension = linter(diagnose, { delay: CHECK_DELAY_MS });
