/** The dialog that says how to install the app by hand, or why it cannot be installed. */

import { IosSteps } from "../../components/mod.ts";
import { loadStyles } from "../boot/mod.ts";
import { showDialog } from "../ui/mod.ts";

const INSTALL = "Install Dino Arcade";

const ADVICE = {
  "ios": { title: INSTALL, Steps: IosSteps },
  "menu": { title: INSTALL, Steps: Menu },
  "insecure": { title: "Cannot install from here", Steps: Insecure },
  "no-worker": { title: "Cannot install in this browser", Steps: NoWorker },
};

export type Advice = keyof typeof ADVICE;

export async function showAdvice(advice: Advice): Promise<void> {
  await loadStyles("screens.css");
  if (document.querySelector("dialog.advice")) return;

  const { title, Steps } = ADVICE[advice];
  showDialog(
    { key: "advice", kind: "sheet", label: title, className: "advice" },
    () => (
      <form method="dialog">
        <h2>{title}</h2>
        <Steps />
        <button type="submit">Got it</button>
      </form>
    ),
  );
}

function Menu() {
  return (
    <>
      <p>
        Open the browser's menu and choose <b>Install</b>, <b>Add to Home Screen</b> or{" "}
        <b>Add to Dock</b>.
      </p>
      <p>If it has none of them, bookmark this page: it plays offline all the same.</p>
    </>
  );
}

function Insecure() {
  return (
    <>
      <p>
        Browsers install apps and keep them offline only over <b>HTTPS</b>, and{" "}
        <b>{location.host}</b> is plain HTTP.
      </p>
      <p>You can still play. To install, open the app at an https:// address.</p>
    </>
  );
}

function NoWorker() {
  return (
    <>
      <p>
        Playing offline needs service workers, which are switched off here. Lockdown Mode, private
        windows and the browsers inside other apps can do that.
      </p>
      <p>You can still play. To install, open this address in an ordinary browser window.</p>
    </>
  );
}
