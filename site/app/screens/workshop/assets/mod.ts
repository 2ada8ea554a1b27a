/**
 * Editors for what a game is made of: sprites, maps, sounds and songs. They hold no copy. Each reads
 * its definition from the text, and each thing done in one is an edit of the text.
 * @module
 */
import { isolateHistory } from "@codemirror/commands";
import { type Extension, Facet } from "@codemirror/state";
import { EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { t } from "../../../../languages/mod.ts";
import { type App, messageOf } from "../../../state/mod.ts";
import { callAround, moduleOf } from "./calls.ts";
import { type AssetKind, type Kind, KINDS } from "./kinds.ts";
import { marks } from "./marks.tsx";
import { openPanel, type Panel } from "./panel.tsx";
import { addStarter } from "./starter.ts";

export { type AssetKind, callAround, type Kind, KINDS };
export { constantsOf, lineOf, type Module, openModule, textOf } from "./literal.ts";
export { ASSET_PANEL } from "./panel.tsx";

const host = Facet.define<App, App>({ combine: ([app]) => app });

/** It ends when the code editor shows another file, and the open editor closes with it. */
const session = ViewPlugin.fromClass(
  class {
    panel?: Panel;

    update({ docChanged, changes }: ViewUpdate): void {
      if (docChanged) this.panel?.update((position) => changes.mapPos(position, 1));
    }

    destroy(): void {
      this.panel?.close();
    }
  },
);

export function assetEditors(app: App): Extension {
  return [host.of(app), session, marks(editAsset)];
}

/** Opens the editor of the definition that a position is in. */
export async function editAsset(view: EditorView, position: number): Promise<void> {
  const { state } = view;
  const app = state.facet(host);
  const call = callAround(state, position, moduleOf(state).top);
  if (!call) return;
  try {
    const editor = await call.kind.load();
    const current = view.plugin(session);
    if (!current || view.state.doc !== state.doc || !view.dom.isConnected) return;
    current.panel?.close();
    current.panel = openPanel(app, view, call, editor);
  } catch (error) {
    const text = `${t("Could not load the editor.")} ${messageOf(error)}`;
    app.notices.show({ text, kind: "problem" });
  }
}

/** Adds a new definition, with its import, and opens its editor. */
export function addAsset(view: EditorView, kind: AssetKind): Promise<void> {
  const { edits, position } = addStarter(moduleOf(view.state), KINDS[kind]);
  const changes = view.state.changes(edits);
  // Its name comes before the call, and a long line wraps.
  const line = changes.apply(view.state.doc).lineAt(position);
  view.dispatch({
    changes,
    selection: { anchor: position },
    effects: EditorView.scrollIntoView(line.from, { y: "start" }),
    annotations: isolateHistory.of("full"),
  });
  return editAsset(view, position);
}
