import { render, type VNode } from "preact";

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
  });
  // Only a tap on the backdrop has the dialog itself as its target.
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  render(content(() => dialog.close()), dialog);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
