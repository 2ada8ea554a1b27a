/** The dialog that says how to install the app by hand, or why it cannot be installed. */

import { type ComponentChildren, render } from "preact";
import { loadStyles } from "../assets.ts";
import { IosSteps } from "./ios-steps.tsx";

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
      <IosSteps />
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
