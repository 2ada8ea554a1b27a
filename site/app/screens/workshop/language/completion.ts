/** The list of what could be typed at the caret. */
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  pickedCompletion,
  snippet,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { ask, fileOf } from "./ask.ts";
import { renderHelp } from "./help.ts";
import { addImport } from "./imports.ts";
import type { Import, Suggestion } from "./worker/mod.ts";

/** Sooner than the check for mistakes, which would otherwise be in the way. */
const TYPING_DELAY_MS = 40;

export async function complete(context: CompletionContext): Promise<CompletionResult | null> {
  const { state, pos: at, explicit } = context;
  const { name } = syntaxTree(state).resolveInner(at, -1);
  if (/Comment|^(TemplateString|RegExp|Number)$/.test(name)) return null;
  if (!explicit && name !== "String" && !context.matchBefore(/[\w$.]/)) return null;

  const file = fileOf(state);
  const found = await ask(state, "suggestions", { file, at });
  if (!found?.options.length) return null;
  const { from, inString } = found;

  function offer({ label, boost, detail, template, needs }: Suggestion): Completion {
    async function info() {
      const help = await ask(state, "suggestionHelp", { file, at, label, needs });
      return help ? renderHelp(help) : null;
    }
    const apply = needs ? withImport(needs) : template && snippet(template);
    return { label, boost, detail, apply, info: inString ? undefined : info };
  }
  return {
    from,
    options: found.options.map(offer),
    validFor: inString ? /^[\w./-]*$/ : /^[\w$]*$/,
  };
}

function withImport(needs: Import): Completion["apply"] {
  return (view, completion, from, to) => {
    const name = { from, to, insert: needs.name };
    const changes = view.state.changes([addImport(view.state, needs), name]);
    view.dispatch({
      changes,
      selection: { anchor: changes.mapPos(to, 1) },
      annotations: pickedCompletion.of(completion),
      userEvent: "input.complete",
    });
  };
}

/** The list scrolls, and whatever scrolls must be able to take the focus. */
const focusableList = EditorView.updateListener.of(({ view }) => {
  view.dom.querySelector("[role=listbox]")?.setAttribute("tabindex", "0");
});

export const completion = [
  autocompletion({ override: [complete], activateOnTypingDelay: TYPING_DELAY_MS }),
  focusableList,
];
