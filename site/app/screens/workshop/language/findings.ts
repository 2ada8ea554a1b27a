/** Marks what the type checker finds, and the mistakes in the text that need no checker. */
import { completionStatus } from "@codemirror/autocomplete";
import { type Diagnostic, forceLinting, linter } from "@codemirror/lint";
import { type ChangeDesc, type EditorState, StateEffect, StateField } from "@codemirror/state";
import { type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import {
  findAllMistakes,
  type SourceFinding,
  type TextChange,
  type TextMistake,
} from "../../../../checks/source/mod.ts";
import { ask, fileOf, typeChecker } from "./ask.ts";

/** Long enough for a word's completions to be asked for first. */
const CHECK_DELAY_MS = 60;
const TEXT_DELAY_MS = 300;

export const setTypeFindings = StateEffect.define<readonly SourceFinding[]>();

/** Until the next answer, a finding moves with its text, and goes when that text is edited. */
export const typeFindings = StateField.define<readonly SourceFinding[]>({
  create: () => [],
  update(findings, { effects, changes, docChanged }) {
    const answer = effects.findLast((effect) => effect.is(setTypeFindings))?.value;
    return answer ?? (docChanged ? findings.flatMap((each) => moved(each, changes)) : findings);
  },
});

function moved(finding: SourceFinding, changes: ChangeDesc): SourceFinding[] {
  const { fix } = finding;
  const spans = [finding, ...fix?.changes ?? []];
  if (spans.some(({ from, to }) => changes.touchesRange(from, to))) return [];
  const move = <T extends Omit<TextChange, "insert">>(span: T): T => (
    { ...span, from: changes.mapPos(span.from), to: changes.mapPos(span.to) }
  );
  return [{ ...move(finding), fix: fix && { ...fix, changes: fix.changes.map(move) } }];
}

function findingsIn(state: EditorState): TextMistake[] {
  const file = { file: fileOf(state), source: state.doc.toString() };
  return findAllMistakes(file, state.field(typeFindings));
}

export function diagnose({ state }: Pick<EditorView, "state">): Diagnostic[] {
  // A name that is half typed is no mistake yet.
  const typing = completionStatus(state) && state.doc.lineAt(state.selection.main.head);
  return findingsIn(state)
    .filter(({ from, severity }) =>
      severity === "error" || !typing || from < typing.from || from > typing.to
    )
    .map(({ from, to, message, severity, fix }) => {
      const apply = (view: EditorView, from: number) => applyFix(view, message, from);
      return { from, to, message, severity, actions: fix && [{ name: fix.label, apply }] };
    });
}

/** A button outlives edits elsewhere in the file, so its changes are looked up when it is pressed. */
function applyFix(view: EditorView, message: string, from: number): void {
  const finding = findingsIn(view.state).find((it) => it.message === message && it.from === from);
  if (finding?.fix) view.dispatch({ changes: finding.fix.changes, userEvent: "repair" });
}

const checking = ViewPlugin.define((view) => {
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Counts the reasons to check, so that only the answer to the latest is shown. */
  let version = 0;

  function checkSoon(): void {
    const asked = ++version;
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const findings = await ask(view.state, "findings", { file: fileOf(view.state) });
      if (!findings || asked !== version) return;
      view.dispatch({ effects: setTypeFindings.of(findings) });
      forceLinting(view);
    }, CHECK_DELAY_MS);
  }

  // A question is lost with its worker. This also asks the first.
  const unsubscribe = view.state.facet(typeChecker).status.subscribe((status) => {
    if (version === 0 || status === "restarting" || status === "off") checkSoon();
  });
  return {
    update(update: ViewUpdate) {
      if (update.docChanged) checkSoon();
      if (hasListClosed(update)) queueMicrotask(() => forceLinting(view));
    },
    destroy() {
      version++;
      clearTimeout(timer);
      unsubscribe();
    },
  };
});

function hasListClosed({ startState, state, docChanged }: ViewUpdate): boolean {
  return !docChanged && !!completionStatus(startState) && !completionStatus(state);
}

const needsRefresh = (update: ViewUpdate) =>
  hasListClosed(update) ||
  update.startState.field(typeFindings) !== update.state.field(typeFindings);

export const findings = [
  typeFindings,
  checking,
  linter(diagnose, { delay: TEXT_DELAY_MS, needsRefresh }),
];
