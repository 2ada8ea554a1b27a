/** Keeping the app on the device: the offline copy, its updates, and the icon on the home screen. */

import { offerInstall } from "./install.ts";
import { keepUpToDate } from "./updates.ts";

/**
 * Call once, after the first frame. "Install" and "Update" buttons come and go in `shelf`, which
 * must show only at a menu, since updating reloads the page.
 */
export function keepOffline(shelf: HTMLElement, notify: (text: string) => void): void {
  offerInstall(shelf, notify);
  if (!navigator.serviceWorker) return;
  keepUpToDate(shelf, notify).catch(() => notify("This browser could not keep an offline copy."));
}
