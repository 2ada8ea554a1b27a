/** What any code editor does: highlighting, brackets, undo, search and the usual shortcuts. */

import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { t } from "../../../../languages/mod.ts";
import { pastingFromChats } from "./pasting.ts";
import { typingOverSelections } from "./typing.ts";

/** Room kept under the caret, so that the next line or a problem's first words show. */
const CARET_MARGIN_PX = 24;

/** The colours of these classes are in editor.css. */
const highlighter = tagHighlighter([
  { tag: tags.keyword, class: "keyword" },
  { tag: [tags.string, tags.regexp], class: "string" },
  { tag: [tags.number, tags.bool, tags.null], class: "constant" },
  { tag: [tags.typeName, tags.className], class: "type" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: "call" },
  { tag: tags.comment, class: "comment" },
]);

export function editing(onRun: () => void): Extension {
  function run() {
    onRun();
    return true;
  }

  return [
    typescriptLanguage,
    syntaxHighlighting(highlighter),
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    typingOverSelections,
    pastingFromChats,
    search({ top: true }),
    // Beyond the code are the row of keys and the phone's keyboard, which a list must not cover.
    tooltips({ tooltipSpace: (view) => view.scrollDOM.getBoundingClientRect() }),
    EditorView.scrollMargins.of(() => ({ bottom: CARET_MARGIN_PX })),
    EditorView.contentAttributes.of({
      "aria-label": t("Code"),
      "aria-description": t("Tab indents. To leave, press Escape and then Tab."),
      tabindex: "0",
      autocorrect: "off",
      autocapitalize: "off",
      // On iOS, this is also what turns smart quotes off.
      spellcheck: "false",
    }),
    keymap.of([
      { key: "Mod-Enter", run, scope: "editor search-panel" },
      { key: "Mod-s", run, scope: "editor search-panel" },
      { key: "Tab", run: acceptCompletion },
      indentWithTab,
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
      ...searchKeymap,
    ]),
  ];
}
