/** Opens something over the game, as a modal dialog and as a layer of the navigation stack. */
import { render, type VNode } from "preact";
import type { App } from "../state/mod.ts";
import { NoticeArea } from "./notices.tsx";

type DialogHost = Pick<App, "navigation" | "notices">;

export interface DialogOptions {
  /** A dialog whose key is open already is not opened again, so two quick taps give one. */
  readonly key: string;
  /** A `screen` fills the display. A `sheet` rises over part of it, and a tap outside closes it. */
  readonly kind: "screen" | "sheet";
  /** What a screen reader calls it. */
  readonly label: string;
  readonly className?: string;
  /** The address ends in this while it is open. */
  readonly fragment?: string;
  onClose?(): void;
}

/** A page has one history and one top layer, so all of its dialogs share these. */
let host: DialogHost;

export function setDialogHost(pageHost: DialogHost): void {
  host = pageHost;
}

/** Says whether it was opened. */
export function showDialog(
  { key, kind, label, className = "", fragment, onClose }: DialogOptions,
  content: (close: () => void) => VNode,
): boolean {
  const { navigation } = host;
  if (navigation.has(key)) return false;
  const dialog = document.createElement("dialog");
  dialog.className = `${kind} ${className}`.trim();
  dialog.ariaLabel = label;

  const close = () => dialog.isConnected && navigation.close(key);
  // The browser closes it by itself for Escape, and for Android's Back.
  dialog.addEventListener("close", close);
  if (kind === "sheet") onTapOutside(dialog, close);
  navigation.push({
    key,
    fragment,
    onClose() {
      dialog.close();
      render(null, dialog);
      dialog.remove();
      onClose?.();
    },
  });

  // A component, so that `content` is drawn again when a signal that it reads changes.
  const Content = () => content(close);
  render(
    <>
      <Content />
      <NoticeArea app={host} layer={key} />
    </>,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
  return true;
}

/** The dialog is the target for its backdrop, but also for a press that is let go on another part. */
function onTapOutside(dialog: HTMLDialogElement, listener: () => void): void {
  let beganOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => beganOutside = target === dialog, true);
  dialog.addEventListener("click", ({ target }) => beganOutside && target === dialog && listener());
}
