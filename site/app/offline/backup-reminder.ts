/** Tells someone who has work to lose that the browser may erase it, and what they can do. */
import { type App, messageOf, warnOnceIfRefused } from "../state/mod.ts";
import { notifyOutcome, saveBackup } from "../ui/mod.ts";
import { canInstall, install } from "./install.ts";

const WARNING = "This browser may erase your drafts and plugins. A backup keeps them safe.";

export function remindToBackUp(app: App): void {
  const { store, notify, notices } = app;

  async function backUp(): Promise<void> {
    try {
      notifyOutcome(notify, await saveBackup(app));
    } catch (error) {
      notify(`Could not make a backup: ${messageOf(error)}`);
    }
  }

  // Another notice may be saying that something was not saved at all, which matters more.
  warnOnceIfRefused(store, () => !notices.list.peek().length, () => {
    const backup = { label: "Back up", run: backUp };
    if (!canInstall()) return notify(WARNING, backup);
    const installing = { label: "Install", keepsNotice: true, run: () => install(notify) };
    notify(`${WARNING} Installing the app helps too.`, backup, installing);
  });
}
