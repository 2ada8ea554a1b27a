/** The dialog that says how to install the app by hand, or why it cannot be installed. */

import { type ComponentChildren, render } from "preact";
import { loadStyles } from "../assets.ts";

const ADVICE = { "ios": Ios, "menu": Menu, "insecure": Insecure, "no-worker": NoWorker };

export type Advice = keyof typeof ADVICE;

export async function showAdvice(advice: Advice): Promise<void> {
  await loadStyles("advice.css");
  if (document.querySelector("dialog.advice")) return;

  const dialog = document.createElement("dialog");
  dialog.className = "advice";
  dialog.setAttribute("aria-labelledby", "advice-title");
  dialog.addEventListener("close", () => dialog.remove());
  // Space should press the dialog's button, not start a run behind it.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  // The form fills the dialog, so only a tap on the backdrop has the dialog as its target.
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

  const Content = ADVICE[advice];
  render(<Content />, dialog);
  document.body.append(dialog);
  dialog.showModal();
}

function Sheet({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <form method="dialog">
      <h2 id="advice-title">{title}</h2>
      {children}
      <button type="submit">Got it</button>
    </form>
  );
}

function Ios() {
  return (
    <Sheet title="Install Dino Arcade">
      <p>
        Tap <b>Share</b>, then <b>Add to Home Screen</b>. Share may be in the ••• menu.
      </p>
      <svg viewBox="0 0 56 20" role="img" aria-label="The Share icon, then the Add icon">
        <rect class="key" width="20" height="20" />
        <path d="M9 3h2v1h1v1h1v1h-2v6H9V6H7V5h1V4h1zM5 8h3v1H6v7h8V9h-2V8h3v9H5z" />
        <path d="M24 9h4V7h1v1h1v1h2v2h-2v1h-1v1h-1v-2h-4z" />
        <rect class="key" x="36" width="20" height="20" />
        <path d="M41 4h10v1H41zM41 15h10v1H41zM40 5h1v10h-1zM51 5h1v10h-1z" />
        <path d="M45 7h2v2h2v2h-2v2h-2v-2h-2V9h2z" />
      </svg>
    </Sheet>
  );
}

function Menu() {
  return (
    <Sheet title="Install Dino Arcade">
      <p>
        Open the browser's menu and choose <b>Install</b>, <b>Add to Home Screen</b> or{" "}
        <b>Add to Dock</b>.
      </p>
      <p>If it has none of them, bookmark this page: it plays offline all the same.</p>
    </Sheet>
  );
}

function Insecure() {
  return (
    <Sheet title="Cannot install from here">
      <p>
        Browsers install apps and keep them offline only over <b>HTTPS</b>, and{" "}
        <b>{location.host}</b> is plain HTTP.
      </p>
      <p>You can still play. To install, open the arcade at an https:// address.</p>
    </Sheet>
  );
}

function NoWorker() {
  return (
    <Sheet title="Cannot install in this browser">
      <p>
        Playing offline needs service workers, which are switched off here. Lockdown Mode, private
        windows and the browsers inside other apps can do that.
      </p>
      <p>You can still play. To install, open this address in an ordinary browser window.</p>
    </Sheet>
  );
}
