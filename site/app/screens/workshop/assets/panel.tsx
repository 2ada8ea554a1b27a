/** What each editor sits in: it covers the code, and has a title, Undo, Redo and Done. */
import type { EditorView } from "@codemirror/view";
import { render, type VNode } from "preact";
import { t } from "../../../../languages/mod.ts";
import { type App, messageOf } from "../../../state/mod.ts";
import { Button, Icon } from "../../../ui/mod.ts";
import { project } from "../project.ts";
import type { Asset, AssetEditor } from "./asset.ts";
import { type Call, callAround, moduleOf, nameOf } from "./calls.ts";
import { argumentOf, computed } from "./literal.ts";
import { createUndoStack } from "./undo.ts";

export interface Panel {
  /** Tells it that the text has changed, and how a position has moved. */
  update(map: (position: number) => number): void;
  close(): void;
}

/** Its key on the navigation stack. */
export const ASSET_PANEL = "asset";

export function openPanel(app: App, view: EditorView, call: Call, editor: AssetEditor): Panel {
  const host = view.root instanceof ShadowRoot ? view.root.host : view.dom;
  const pane = host.closest(".code-pane") ?? document.body;
  const dialog = pane.closest("dialog");
  const { kind } = call;
  const undoStack = createUndoStack(view);
  const element = document.createElement("section");
  Object.assign(element, { className: "asset-panel", ariaLabel: kind.words().edit, tabIndex: -1 });
  const title = nameOf(view.state, call.node) || kind.words().noun;
  let position = call.node.from;
  let isStale = false;
  let isChanging = false;

  const close = () => element.isConnected && app.navigation.close(ASSET_PANEL);

  /** An editor may have opened a layer of its own. */
  const back = () => app.navigation.close(app.navigation.layers.peek().at(-1)?.key ?? ASSET_PANEL);

  /** Draws at once, so that the next edit is worked out from the new text. */
  function change(work: () => void): void {
    isChanging = true;
    try {
      work();
    } catch (error) {
      app.notices.show({ text: messageOf(error), kind: "problem" });
    }
    isChanging = false;
    draw();
  }
  const edit: Asset["edit"] = (edits, options) =>
    change(() => undoStack.apply(edits, options?.join));

  function body(): VNode {
    try {
      const module = moduleOf(view.state);
      const node = callAround(view.state, position, module.top)?.node;
      if (node?.from !== position) throw new Error(t("This is no longer in the code."));
      const definition = argumentOf({ module, node }, kind.callee);
      if (!definition) throw computed({ module, node });
      return editor.editorFor({ definition, app, project: view.state.facet(project), edit });
    } catch (error) {
      return (
        <div class="asset-refusal">
          <p class="status problem" role="alert">{messageOf(error)}</p>
          <Button icon="code" onPress={close}>{t("Back to the code")}</Button>
        </div>
      );
    }
  }

  function draw(): void {
    isStale = false;
    if (!element.isConnected) return;
    const { undo, redo, canUndo, canRedo } = undoStack;
    render(
      <>
        <div class="asset-head">
          <Icon name={kind.icon} />
          <h2>{title}</h2>
          <Button icon="undo" label={t("Undo")} disabled={!canUndo()} onPress={() => step(undo)} />
          <Button icon="redo" label={t("Redo")} disabled={!canRedo()} onPress={() => step(redo)} />
          <Button icon="check" kind="primary" label={t("Done")} onPress={close} />
        </div>
        <div class="asset-body">{body()}</div>
      </>,
      element,
    );
  }

  /** A button that has just been disabled would keep the focus, and take no keys. */
  function step(move: () => void): void {
    change(move);
    if (!element.querySelector(":focus:not(:disabled)")) element.focus();
  }

  element.addEventListener("keydown", (event) => {
    if (event.defaultPrevented) return;
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (event.key === "Escape") back();
    else if (key === "y" || key === "z" && event.shiftKey) step(undoStack.redo);
    else if (key === "z") step(undoStack.undo);
    else return;
    event.preventDefault();
  });

  /** Android's Back goes to the dialog, and would close the whole Workshop. */
  function cancel(event: Event): void {
    if (event.target !== dialog) return;
    event.preventDefault();
    back();
  }

  const covered = [...pane.children];
  app.navigation.push({
    key: ASSET_PANEL,
    onClose() {
      const hadFocus = element.contains(document.activeElement);
      render(null, element);
      element.remove();
      dialog?.removeEventListener("cancel", cancel);
      for (const child of covered) child.removeAttribute("inert");
      // On a phone, the focus would bring the keyboard up.
      if (hadFocus && matchMedia("(pointer: fine)").matches) view.focus();
    },
  });
  dialog?.addEventListener("cancel", cancel);
  for (const child of covered) child.setAttribute("inert", "");
  pane.append(element);
  draw();
  element.focus();

  return {
    update(map) {
      position = map(position);
      if (!isChanging) undoStack.forget();
      isStale = true;
      queueMicrotask(() => isStale && draw());
    },
    close,
  };
}
