/** Typing that does not go through the browser's own editing of the page. */

import { insertBracket } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** Types as a keyboard would, so that brackets close and completion opens. */
export function typeText(view: EditorView, text: string): boolean {
  const { state } = view;
  const typed = { userEvent: "input.type", scrollIntoView: true };
  view.dispatch(insertBracket(state, text) ?? state.update(state.replaceSelection(text), typed));
  return true;
}

/** Left to replace a selection, Chrome keeps its colours as inline styles, against the policy. */
export const typingOverSelections: Extension = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    const replaces = inputType === "insertText" && !view.state.selection.main.empty;
    return replaces && cancelable && data !== null && typeText(view, data);
  },
});
