/**
 * Registers the service worker, offers each new build, and has the stored one kept whole.
 *
 * This uses the browser's API directly: workbox-window stops listening after the first update that
 * it finds late, and an installed app can stay open for weeks.
 */

import { TAKE_OVER } from "../boot/mod.ts";
import { chip } from "../ui/mod.ts";
import { REPAIR } from "./worker/mod.ts";

export async function keepUpToDate(
  menuBar: HTMLElement,
  notify: (text: string) => void,
): Promise<void> {
  const workers = navigator.serviceWorker;
  workers.controller?.postMessage(REPAIR);
  let registration = await register();
  let keptOffline = workers.controller !== null || registration.active?.state === "activated";
  let accepted = false;

  const button = chip("Update", () => {
    accepted = true;
    // With nothing waiting, another tab has already let the new build in.
    if (registration.waiting) registration.waiting.postMessage(TAKE_OVER);
    else location.reload();
  });

  function offer() {
    if (!button.isConnected) menuBar.append(button);
  }

  function follow(worker: ServiceWorker | null) {
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed" && registration.active) offer();
      if (worker.state === "redundant" && !registration.active) {
        notify("The offline copy could not be saved. It will be tried again later.");
      }
    });
  }

  async function register(): Promise<ServiceWorkerRegistration> {
    const made = await workers.register("sw.js");
    made.onupdatefound = () => follow(made.installing);
    follow(made.installing);
    return made;
  }

  if (registration.waiting && registration.active) offer();

  // On a first visit, the first change is only the worker claiming this page.
  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (keptOffline) offer();
    keptOffline = true;
  });

  // Browsers look for an update on navigation, which an installed app may never do again.
  function look() {
    if (document.hidden) return;
    workers.controller?.postMessage(REPAIR);
    // A browser forgets a registration whose first install has failed.
    const asking = registration.active
      ? registration.update()
      : register().then((made) => registration = made);
    // It fails whenever there is no network, and the next return to the app will ask again.
    asking.catch(() => {});
  }
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
}
