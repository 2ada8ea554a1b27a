/** Tells someone who has work to lose that the browser may erase it, and what they can do. */
import type { Arcade } from "../arcade.ts";
import { warnOnceIfRefused } from "../library/persistence.ts";
import { canInstall, install } from "../offline/install.ts";
import { messageOf } from "../recovery.ts";
import { notifyOutcome } from "../share/save.ts";

const WARNING = "This browser may erase your drafts and plugins. A backup keeps them safe.";

export function remindToBackUp(arcade: Arcade): void {
  const { store, notify, booted: { page } } = arcade;

  async function backUp(): Promise<void> {
    try {
      const { saveBackup } = await import("./save.ts");
      notifyOutcome(notify, await saveBackup(arcade));
    } catch (error) {
      notify(`Could not make a backup: ${messageOf(error)}`);
    }
  }

  // Another notice may be saying that something was not saved at all, which matters more.
  warnOnceIfRefused(store, () => !page.notice.hasChildNodes(), () => {
    const backup = { label: "Back up", accept: backUp };
    if (!canInstall()) return notify(WARNING, backup);
    const installing = { label: "Install", aside: true, accept: () => install(notify) };
    notify(`${WARNING} Installing the app helps too.`, backup, installing);
  });
}
