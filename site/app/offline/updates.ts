/**
 * Registers the service worker, and offers each new build.
 *
 * This uses the browser's API directly: workbox-window stops listening after the first update that
 * it finds late, and an installed app can stay open for weeks.
 */

import { chip } from "../chip.ts";
import { TAKE_OVER } from "./scope.ts";

export async function keepUpToDate(
  shelf: HTMLElement,
  notify: (text: string) => void,
): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("sw.js");
  let keptOffline = workers.controller !== null || registration.active?.state === "activated";
  let accepted = false;

  const button = chip("Update", () => {
    accepted = true;
    // With nothing waiting, another tab has already let the new build in.
    if (registration.waiting) registration.waiting.postMessage(TAKE_OVER);
    else location.reload();
  });

  function offer() {
    if (!button.isConnected) shelf.append(button);
  }

  function follow(worker: ServiceWorker | null) {
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed" && registration.active) offer();
      if (worker.state === "redundant" && !registration.active) {
        notify("The offline copy could not be saved. Reload to try again.");
      }
    });
  }

  if (registration.waiting && registration.active) offer();
  follow(registration.installing);
  registration.addEventListener("updatefound", () => follow(registration.installing));

  // On a first visit, the first change is only the worker claiming this page.
  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (keptOffline) offer();
    keptOffline = true;
  });

  // Browsers look for an update on navigation, which an installed app may never do again.
  function look() {
    // It fails whenever there is no network, and the next return to the app will ask again.
    if (!document.hidden) registration.update().catch(() => {});
  }
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
}
