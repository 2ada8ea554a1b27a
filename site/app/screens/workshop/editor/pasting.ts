/** Pasting a chat's message pastes just its code. */

import { syntaxTree } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { codeIn } from "../../../../checks/source/mod.ts";

/** In these, a fence or a sentence is the author's own text. */
const TEXT = /^(String|TemplateString|LineComment|BlockComment)$/;

export function textToPaste(clipboard: string, state: EditorState): string {
  if (TEXT.test(syntaxTree(state).resolveInner(state.selection.main.from).name)) return clipboard;
  return codeIn(clipboard.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n")) ?? clipboard;
}

export const pastingFromChats: Extension = EditorView.clipboardInputFilter.of(textToPaste);
