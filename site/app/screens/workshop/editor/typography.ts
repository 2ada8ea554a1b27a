/** Marks the mistakes that show in the text itself, such as curly quotes. It needs no worker. */

import { type Diagnostic, linter } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { findTextMistakes, type TextMistake } from "../../../../checks/source/mod.ts";

const CHECK_DELAY_MS = 300;

function mistakesIn({ state }: EditorView): TextMistake[] {
  return findTextMistakes({ file: "", source: state.doc.toString() });
}

/** The text may have been edited since the check, so the fix is worked out again. */
function applyFix(view: EditorView, message: string, from: number): void {
  const { fix } = mistakesIn(view).find((each) => each.from === from && each.message === message) ??
    {};
  if (fix) view.dispatch({ changes: fix.changes, userEvent: "repair" });
}

function diagnose(view: EditorView): Diagnostic[] {
  return mistakesIn(view).map(({ from, to, message, severity, fix }) => ({
    from,
    to,
    message,
    severity,
    actions: fix && [{ name: fix.label, apply: (view, from) => applyFix(view, message, from) }],
  }));
}

export const typographyCheck: Extension = linter(diagnose, { delay: CHECK_DELAY_MS });
