/** What the page does when the rest of the app will not load. It can rely on no other file. */
import { TAKE_OVER } from "./shared-names.ts";

const RELOADS_KEY = "dino-repair-reloads";
/** For each tab. Past this, only the player or a change of network brings another try. */
const MAX_RELOADS = 3;

/** Reloads when there is reason to think that it will help, and never by the clock. */
export function offerRetry(prompt: HTMLElement): void {
  const reload = () => location.reload();
  prompt.textContent = "Could not load. Tap to try again";
  prompt.onclick = reload;
  addEventListener("online", reload);
  document.addEventListener("visibilitychange", () => document.hidden || reload());
  // It fails with no network, no service workers or no storage, and the tap is still there.
  reloadIntoNewestBuild().catch(() => {});
}

/** The host may no longer have this build's files. Nothing is running, so no one need be asked. */
async function reloadIntoNewestBuild(): Promise<void> {
  const reloads = Number(sessionStorage.getItem(RELOADS_KEY));
  if (reloads >= MAX_RELOADS) return;
  navigator.serviceWorker.oncontrollerchange = () => {
    sessionStorage.setItem(RELOADS_KEY, String(reloads + 1));
    location.reload();
  };

  const registration = await navigator.serviceWorker.register("sw.js");
  function takeOver() {
    registration.waiting?.postMessage(TAKE_OVER);
    registration.installing?.addEventListener("statechange", takeOver);
  }
  registration.onupdatefound = takeOver;
  takeOver();
  await registration.update();
}
