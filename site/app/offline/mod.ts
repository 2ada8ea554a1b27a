/** Keeping the app on the device: the offline copy, its updates, and the icon on the home screen. */

import type { App } from "../state/mod.ts";
import { remindToBackUp } from "./backup-reminder.ts";
import { offerInstall } from "./install.ts";
import { keepUpToDate } from "./updates.ts";

/**
 * Call once, after the first frame. "Install" and "Update" buttons come and go in `menuBar`, which
 * must show only at a menu, since updating reloads the page.
 */
export function keepOffline(app: App, menuBar: HTMLElement): void {
  const { notify } = app;
  remindToBackUp(app);
  offerInstall(menuBar, notify);
  if (!navigator.serviceWorker) return;
  keepUpToDate(menuBar, notify).catch(() => notify("This browser could not keep an offline copy."));
}
