import { signal } from "@preact/signals";
import { render, type VNode } from "preact";

/** The one on top is last. */
export const openDialogs = signal<readonly HTMLDialogElement[]>([]);

/** Goes back to the game. */
export function closeDialogs(): void {
  for (const dialog of openDialogs.peek()) dialog.close();
}

/** Opens a modal dialog, which removes itself when it closes. Its content must fill it. */
export function showDialog(
  className: string,
  label: string,
  content: (close: () => void) => VNode,
): HTMLDialogElement {
  const dialog = Object.assign(document.createElement("dialog"), { className });
  dialog.setAttribute("aria-label", label);
  dialog.addEventListener("close", () => {
    render(null, dialog);
    dialog.remove();
    openDialogs.value = openDialogs.peek().filter((other) => other !== dialog);
  });
  // Only a tap on the backdrop has the dialog itself as its target.
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  render(content(() => dialog.close()), dialog);
  document.body.append(dialog);
  // Before it opens, so that those who follow this can choose where the focus will return to.
  openDialogs.value = [...openDialogs.peek(), dialog];
  dialog.showModal();
  return dialog;
}
