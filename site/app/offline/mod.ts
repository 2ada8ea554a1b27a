/** Keeping the app on the device: the offline copy, its updates, and the icon on the home screen. */

import type { Page } from "../boot/mod.ts";
import type { App } from "../state/mod.ts";
import { remindToBackUp } from "./backup-reminder.ts";
import { showOffers } from "./buttons.tsx";
import { watchInstalling } from "./install.ts";
import { tellOfOfflineCopy } from "./notices.ts";
import { keepUpToDate } from "./updates.ts";

export { install, isInstalled, isIos } from "./install.ts";
export { type OfflineCopy, offlineCopy, update } from "./updates.ts";

/**
 * Call once, after the first frame. "Install" and "Update" buttons come and go in the page's
 * `menuBar`, which must not show during a run, since updating reloads the page.
 */
export function keepOffline(app: App, page: Page): void {
  remindToBackUp(app);
  watchInstalling();
  keepUpToDate();
  showOffers(app, page.menuBar);
  tellOfOfflineCopy(app, page.main);
}
