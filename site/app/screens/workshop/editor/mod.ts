/** The Workshop's code editor: CodeMirror, made for thumbs, with problems written on their lines. */

import { isolateHistory } from "@codemirror/commands";
import {
  type ChangeSpec,
  EditorState,
  type Extension,
  type StateEffect,
  Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { t } from "../../../../languages/mod.ts";
import { assetUrl } from "../../../boot/mod.ts";
import { changeBetween } from "../../../state/drafts/mod.ts";
import type { Problem } from "../problem.ts";
import { colourSwatches } from "./colours/mod.ts";
import { editing } from "./editing.ts";
import { keyRow } from "./key-row.tsx";
import { draggableNumbers } from "./numbers/mod.ts";
import { problemNotes, setProblems } from "./problems.ts";
import { hangingIndents } from "./wrapping.ts";

export interface EditorOptions {
  /** The box to fill. */
  parent: HTMLElement;
  extensions: Extension;
  /** Called after each edit, but not for a text that `setTexts` brings. */
  onChange(key: string, text: string): void;
  onRun(): void;
}

/** It knows each file by a key, and keeps an undo history, a caret and a place for each. */
export interface Editor {
  readonly view: EditorView;
  /** Takes in texts as they are now, each as an edit that can be undone, and shows one of them. */
  setTexts(texts: ReadonlyMap<string, string>, shown: string): void;
  edit(key: string, changes: ChangeSpec): void;
  /** A file's undo history goes with it to its new key. */
  move(from: string, to: string): void;
  /** Takes the place of the file's problems. Those with no line are not shown. */
  showProblems(key: string, problems: readonly Problem[]): void;
  /** Puts the caret on a line, counted from 1. */
  goToLine(line: number): void;
  destroy(): void;
}

export async function createEditor(options: EditorOptions): Promise<Editor> {
  const host = Object.assign(document.createElement("div"), { className: "code-editor" });
  // In a document CodeMirror adds a <style>, which the page's policy forbids. In a shadow root it
  // adopts a constructed sheet, which the policy allows.
  const root = host.attachShadow({ mode: "open" });
  options.parent.append(host);
  await linkStyles(root, assetUrl("editor.css"));

  const extensions = [
    editing(options.onRun),
    hangingIndents,
    problemNotes,
    draggableNumbers,
    colourSwatches,
    keyRow,
    options.extensions,
    EditorState.phrases.of(searchPhrases()),
    EditorView.editorAttributes.of({ id: "code" }),
    EditorView.updateListener.of(({ transactions, state }) => {
      const isEdit = transactions.some((each) =>
        each.docChanged && !each.annotation(Transaction.remote)
      );
      if (isEdit) options.onChange(shown, state.doc.toString());
    }),
  ];
  const stateOf = (doc: string) => EditorState.create({ doc, extensions });
  const view = new EditorView({ parent: root, root });
  /** The key of the file in the view. It is empty until the first `setTexts`. */
  let shown = "";
  const hidden = new Map<string, { state: EditorState; scroll?: StateEffect<unknown> }>();

  function apply(key: string, spec: TransactionSpec): void {
    const kept = hidden.get(key);
    if (!kept) return key === shown ? view.dispatch(spec) : undefined;
    const { state, changes } = kept.state.update(spec);
    hidden.set(key, { state, scroll: kept.scroll?.map(changes) });
  }

  // Escape belongs to the editor here. Left alone, it would close the dialog around it.
  host.addEventListener("keydown", (event) => event.key === "Escape" && event.preventDefault());

  // The box shrinks as a phone's keyboard rises, often over the very line that was tapped.
  const resizes = new ResizeObserver(() =>
    view.hasFocus && view.dispatch({ scrollIntoView: true })
  );
  resizes.observe(view.scrollDOM);

  return {
    view,
    setTexts(texts, key) {
      for (const [each, text] of texts) {
        if (each !== shown && !hidden.has(each)) hidden.set(each, { state: stateOf(text) });
        const before = (hidden.get(each)?.state ?? view.state).doc.toString();
        if (before === text) continue;
        const annotations = [isolateHistory.of("full"), Transaction.remote.of(true)];
        apply(each, { changes: changeBetween(before, text), annotations, filter: false });
      }
      const next = hidden.get(key);
      if (!next) return;
      if (shown) hidden.set(shown, { state: view.state, scroll: view.scrollSnapshot() });
      hidden.delete(shown = key);
      view.setState(next.state);
      view.dispatch({ effects: next.scroll ?? EditorView.scrollIntoView(0) });
    },
    edit(key, changes) {
      apply(key, { changes, annotations: isolateHistory.of("full") });
      const state = hidden.get(key)?.state;
      if (state) options.onChange(key, state.doc.toString());
    },
    move(from, to) {
      const kept = hidden.get(from);
      hidden.delete(from);
      hidden.delete(to);
      if (kept) hidden.set(to, kept);
      else if (shown === from) shown = to;
    },
    showProblems(key, problems) {
      apply(key, { effects: setProblems.of(problems) });
    },
    goToLine(line) {
      const { doc } = view.state;
      const anchor = doc.line(Math.max(1, Math.min(line, doc.lines))).to;
      const effects = EditorView.scrollIntoView(anchor, { y: "center" });
      view.dispatch({ selection: { anchor }, effects });
      view.focus();
    },
    destroy() {
      resizes.disconnect();
      view.destroy();
      host.remove();
    },
  };
}

/** The words of CodeMirror's search panel, by its own keys. */
function searchPhrases(): Record<string, string> {
  return {
    "Find": t("Find"),
    "Replace": t("Replace"),
    "next": t("Next"),
    "previous": t("Previous"),
    "all": t("All"),
    "match case": t("Match case"),
    "regexp": t("Pattern"),
    "by word": t("Whole words"),
    "replace": t("Replace"),
    "replace all": t("Replace all"),
    "close": t("Close"),
  };
}

/** The page's style sheets do not reach into a shadow root, so it links its own. */
function linkStyles(root: ShadowRoot, href: string): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`Cannot load ${href}.`));
    const link = document.createElement("link");
    root.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
