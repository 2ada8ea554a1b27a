/** Writes each problem under its own line, since a finger cannot hover. */

import { type Diagnostic, forEachDiagnostic } from "@codemirror/lint";
import { type EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Problem } from "../problem.ts";

export const setProblems = StateEffect.define<readonly Problem[]>();

/** What running the draft found. Kept apart from the linters' findings, which replace each other. */
const reported = StateField.define<readonly Diagnostic[]>({
  create: () => [],
  update(diagnostics, transaction) {
    const { effects, changes, startState, newDoc } = transaction;
    const problems = effects.findLast((effect) => effect.is(setProblems))?.value;
    if (problems) {
      return problems.flatMap(({ line, message, severity }) => {
        if (!line) return [];
        const { from, to, text } = newDoc.line(Math.max(1, Math.min(line, newDoc.lines)));
        return { from: from + text.search(/\S|$/), to, message, severity };
      });
    }
    // A fix may be on another line, as an import is. The next run says what is still wrong.
    if (transaction.isUserEvent("repair")) return [];
    return diagnostics.flatMap((diagnostic) => {
      const from = changes.mapPos(diagnostic.from, 1);
      const to = changes.mapPos(diagnostic.to, -1);
      const isEdited =
        newDoc.sliceString(from, to) !== startState.sliceDoc(diagnostic.from, diagnostic.to);
      return isEdited ? [] : { ...diagnostic, from, to: Math.max(from, to) };
    });
  },
});

class Note extends WidgetType {
  constructor(readonly diagnostic: Diagnostic) {
    super();
  }

  override eq({ diagnostic }: Note): boolean {
    const { from, to, message, severity } = this.diagnostic;
    return from === diagnostic.from && to === diagnostic.to &&
      message === diagnostic.message && severity === diagnostic.severity;
  }

  toDOM(view: EditorView): HTMLElement {
    const { from, to, message, severity, actions = [] } = this.diagnostic;
    const note = document.createElement("div");
    note.className = `line-note ${severity}`;
    note.append(Object.assign(document.createElement("span"), { textContent: message }));
    for (const { name, apply } of actions) {
      const button = Object.assign(document.createElement("button"), { textContent: name });
      button.addEventListener("mousedown", (event) => event.preventDefault());
      button.addEventListener("click", () => apply(view, from, to));
      note.append(button);
    }
    return note;
  }
}

/**
 * A linter names the cause and may offer a fix, where the run saw only the effect. So on a line
 * that has both, the linter's note is the one shown, and is an error if the run failed there.
 */
export function shownProblems(state: EditorState) {
  const lineOf = ({ from }: Pick<Diagnostic, "from">) => state.doc.lineAt(from).number;
  const ofRun = state.field(reported);
  const failed = new Set(ofRun.filter(({ severity }) => severity === "error").map(lineOf));
  const linted: Diagnostic[] = [];
  forEachDiagnostic(state, (diagnostic, from, to) => {
    const severity = failed.has(lineOf({ from })) ? "error" : diagnostic.severity;
    linted.push({ ...diagnostic, from, to, severity });
  });
  const explained = new Set(linted.map(lineOf));
  return { linted, unexplained: ofRun.filter((each) => !explained.has(lineOf(each))) };
}

function notesFor(state: EditorState): DecorationSet {
  const { linted, unexplained } = shownProblems(state);
  const decorations = [...linted, ...unexplained].flatMap((diagnostic) => {
    const { from, to } = state.doc.lineAt(diagnostic.from);
    return [
      Decoration.line({ class: `has-${diagnostic.severity}` }).range(from),
      Decoration.widget({ widget: new Note(diagnostic), block: true, side: 1 }).range(to),
    ];
  });
  // The linter underlines its own findings. The run's are underlined in the same way.
  const underlines = unexplained.map(({ from, to, severity }) => {
    const look = { class: `cm-lintRange cm-lintRange-${severity}` };
    return from < to
      ? Decoration.mark(look).range(from, to)
      : Decoration.line(look).range(state.doc.lineAt(from).from);
  });
  return Decoration.set([...decorations, ...underlines], true);
}

const notes = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (shown, change) =>
    change.docChanged || change.effects.length > 0 ? notesFor(change.state) : shown,
  provide: (field) => EditorView.decorations.from(field),
});

export const problemNotes: Extension = [reported, notes];
