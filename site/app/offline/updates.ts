/**
 * Registers the service worker, offers each new build, and has the stored one kept whole.
 *
 * This uses the browser's API directly: workbox-window stops listening after the first update that
 * it finds late, and an installed app can stay open for weeks.
 */

import { signal } from "@preact/signals";
import { TAKE_OVER } from "../boot/mod.ts";
import { REPAIR } from "./worker/mod.ts";

export type OfflineCopy = "saving" | "ready" | "failed" | "unsupported";

export const offlineCopy = signal<OfflineCopy>("saving");

/** While a new build is waiting, this reloads the page into it. */
export const update = signal<() => void>();

export function keepUpToDate(): void {
  const workers = navigator.serviceWorker;
  if (!workers) return void (offlineCopy.value = "unsupported");
  let registration: ServiceWorkerRegistration | undefined;
  let isControlled = workers.controller !== null;
  let accepted = false;

  function accept(): void {
    accepted = true;
    // With nothing waiting, another tab has already let the new build in.
    if (registration?.waiting) registration.waiting.postMessage(TAKE_OVER);
    else location.reload();
  }

  function follow(worker: ServiceWorker | null): void {
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed" && registration?.active) update.value = accept;
      if (worker.state === "redundant" && !registration?.active) offlineCopy.value = "failed";
    });
  }

  async function register(): Promise<void> {
    const made = registration = await workers.register("sw.js");
    made.onupdatefound = () => follow(made.installing);
    follow(made.installing);
    isControlled ||= made.active?.state === "activated";
    if (made.waiting && made.active) update.value = accept;
  }

  function look(): void {
    workers.controller?.postMessage(REPAIR);
    // A browser forgets a registration whose first install has failed. Asking for an update fails
    // whenever there is no network, and the next return to the app will ask again.
    if (registration?.active) return void registration.update().catch(() => {});
    register().catch(() => {
      if (offlineCopy.value === "saving") offlineCopy.value = "failed";
    });
  }

  // A worker becomes active only once it has stored the whole build.
  workers.ready.then(() => offlineCopy.value = "ready");

  // On a first visit, the first change is only the worker claiming this page.
  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (isControlled) update.value = accept;
    isControlled = true;
  });

  look();
  // Browsers look for an update on navigation, which an installed app may never do again.
  const lookIfShown = () => document.hidden || look();
  document.addEventListener("visibilitychange", lookIfShown);
  addEventListener("online", lookIfShown);
}
