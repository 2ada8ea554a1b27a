/** The Workshop's code editor: CodeMirror, made for thumbs, with problems written on their lines. */

import { isolateHistory } from "@codemirror/commands";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { t } from "../../../../languages/mod.ts";
import { assetUrl } from "../../../boot/mod.ts";
import type { Problem } from "../problem.ts";
import { editing } from "./editing.ts";
import { keyRow } from "./key-row.tsx";
import { problemNotes, setProblems } from "./problems.ts";
import { typographyCheck } from "./typography.ts";
import { hangingIndents } from "./wrapping.ts";

export interface EditorOptions {
  /** The box to fill. */
  parent: HTMLElement;
  text: string;
  extensions: Extension;
  /** Called after each edit, `replace` included, but not after `load`. */
  onChange(text: string): void;
  onRun(): void;
}

export interface Editor {
  /** Shows another draft, with a fresh undo history. */
  load(text: string): void;
  /** Changes the whole text, as one edit that can be undone. */
  replace(text: string): void;
  /** Takes the place of the problems shown before. Those with no line are not shown. */
  showProblems(problems: readonly Problem[]): void;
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
    typographyCheck,
    keyRow,
    options.extensions,
    EditorState.phrases.of(searchPhrases()),
    EditorView.editorAttributes.of({ id: "code" }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) options.onChange(state.doc.toString());
    }),
  ];
  const stateOf = (doc: string) => EditorState.create({ doc, extensions });
  const view = new EditorView({ state: stateOf(options.text), parent: root, root });

  // Escape belongs to the editor here. Left alone, it would close the dialog around it.
  host.addEventListener("keydown", (event) => event.key === "Escape" && event.preventDefault());

  // The box shrinks as a phone's keyboard rises, often over the very line that was tapped.
  const resizes = new ResizeObserver(() =>
    view.hasFocus && view.dispatch({ scrollIntoView: true })
  );
  resizes.observe(view.scrollDOM);

  return {
    load(text) {
      view.setState(stateOf(text));
      view.dispatch({ scrollIntoView: true });
    },
    replace(text) {
      const changes = { from: 0, to: view.state.doc.length, insert: text };
      view.dispatch({ changes, annotations: isolateHistory.of("full") });
    },
    showProblems(problems) {
      view.dispatch({ effects: setProblems.of(problems) });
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
