/** Tells someone who has work to lose that the browser may erase it, and what they can do. */
import { t } from "../../languages/mod.ts";
import { type App, messageOf, warnOnceIfRefused } from "../state/mod.ts";
import { saveBackup, showOutcome } from "../ui/mod.ts";
import { install, isInstalled } from "./install.ts";

const CAUSE = "may-be-erased";

export function remindToBackUp(app: App): void {
  const { store, notices } = app;

  async function backUp(): Promise<void> {
    try {
      showOutcome(notices, await saveBackup(app));
    } catch (error) {
      app.notify(t("Could not make a backup. {reason}", { reason: messageOf(error) }));
    }
  }

  function remind(): void {
    const canInstall = "serviceWorker" in navigator && !isInstalled.value;
    const backup = { label: t("Back up"), run: backUp };
    const installing = { label: t("Install"), keepsNotice: true, run: () => install(app) };
    notices.show({
      kind: "problem",
      cause: CAUSE,
      text: canInstall
        ? t(
          "This browser may erase what you keep. A backup keeps it safe. Installing the app helps too.",
        )
        : t("This browser may erase what you keep. A backup keeps it safe."),
      actions: canInstall ? [backup, installing] : [backup],
    });
  }

  // Another notice may be saying that something was not saved at all, which matters more.
  warnOnceIfRefused(store, () => !notices.list.peek().length, remind);
}
