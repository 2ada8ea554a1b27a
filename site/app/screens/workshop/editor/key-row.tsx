/** The row of keys under the code, for what a phone's keyboard buries or lacks. */

import * as commands from "@codemirror/commands";
import { openSearchPanel } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { type Command, type EditorView, showPanel } from "@codemirror/view";
import { render } from "preact";
import { t } from "../../../../languages/mod.ts";
import { callAround, editAsset, type Kind } from "../assets/mod.ts";
import { typeText } from "./typing.ts";

interface Key {
  label: string;
  /** An outline on a 24 by 24 grid. Phones draw some arrow characters as emoji, or not at all. */
  icon?: string;
  run: Command;
}

const symbol = (text: string): Key => ({ label: text, run: (view) => typeText(view, text) });

/** The most used come first, as a phone shows about nine before the row must scroll. */
const keys = (): Key[] => [
  { label: t("Undo"), icon: "M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 10h-3", run: commands.undo },
  { label: t("Redo"), icon: "m15 4 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3", run: commands.redo },
  { label: t("Caret left"), icon: "m11 6-6 6 6 6m-6-6h15", run: commands.cursorCharLeft },
  { label: t("Caret right"), icon: "m13 6 6 6-6 6m6-6H4", run: commands.cursorCharRight },
  ...[...'.({=";,:[)}]'].map(symbol),
  { label: t("Indent"), icon: "m10 6 6 6-6 6m6-6H3m18-6v12", run: commands.indentMore },
  { label: t("Outdent"), icon: "m14 6-6 6 6 6m-6-6h13M3 6v12", run: commands.indentLess },
  { label: t("Caret up"), icon: "m6 11 6-6 6 6m-6-6v15", run: commands.cursorLineUp },
  { label: t("Caret down"), icon: "m6 13 6 6 6-6m-6 6V4", run: commands.cursorLineDown },
  ...["=>", ..."+-*/<>!&|?%`'_#$\\"].map(symbol),
  { label: t("Comment"), run: commands.toggleComment },
  { label: t("Find"), run: openSearchPanel },
];

/** A toolbar is one stop for Tab, and the arrow keys move within it. */
function moveFocus({ key, target }: KeyboardEvent): void {
  if (!(target instanceof HTMLElement)) return;
  const next = { ArrowLeft: target.previousSibling, ArrowRight: target.nextSibling }[key];
  if (next instanceof HTMLElement) next.focus();
}

/** `kind` is that of the definition that the caret is in. */
function KeyRow({ view, kind }: { view: EditorView; kind: Kind | undefined }) {
  return (
    // A press would move the focus, and the keyboard would close with it.
    <div class="key-row" onMouseDown={(event) => event.preventDefault()}>
      <div role="toolbar" aria-label={t("Editing keys")} onKeyDown={moveFocus}>
        {keys().map(({ label, icon, run }, index) => (
          <button
            key={label}
            type="button"
            title={label}
            tabIndex={index === 0 ? 0 : -1}
            onClick={() => run(view)}
          >
            {icon
              ? (
                <svg viewBox="0 0 24 24" role="img" aria-label={label}>
                  <path d={icon} />
                </svg>
              )
              : label}
          </button>
        ))}
      </div>
      {kind && (
        <button
          type="button"
          class="asset-key"
          title={kind.words().edit}
          onClick={() => editAsset(view, view.state.selection.main.head)}
        >
          {t("Edit")}
        </button>
      )}
    </div>
  );
}

export const keyRow: Extension = showPanel.of((view) => {
  const dom = document.createElement("div");
  let shown: Kind | undefined;
  function update() {
    const kind = callAround(view.state, view.state.selection.main.head)?.kind;
    if (kind !== shown || !dom.firstChild) render(<KeyRow view={view} kind={kind} />, dom);
    shown = kind;
  }
  update();
  return { dom, update, destroy: () => render(null, dom) };
});
