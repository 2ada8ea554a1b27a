/** The Install button: the browser's own prompt where there is one, and advice where there is not. */

import { chip } from "../ui/mod.ts";
import type { Advice } from "./advice.tsx";

declare global {
  interface WindowEventMap {
    /** Chromium only. Each event can prompt once. */
    beforeinstallprompt: Event & { prompt(): Promise<unknown> };
  }
}

/** A tab cannot ask whether its app is installed, so it remembers. */
const INSTALLED_KEY = `dino:installed:${new URL(".", location.href).pathname}`;

let invitation: WindowEventMap["beforeinstallprompt"] | undefined;

/** Whether installing is possible here, and has not been done. */
export function canInstall(): boolean {
  return "serviceWorker" in navigator && !isOpenAsApp() && !wasInstalled();
}

/** Call it in a gesture. */
export function install(notify: (text: string) => void): void {
  const shown = invitation?.prompt() ??
    import("./advice.tsx").then(({ showAdvice }) => showAdvice(adviceForThisBrowser()));
  shown.catch(() => notify("Look for Install or Add to Home Screen in the browser's menu."));
  invitation = undefined;
}

export function offerInstall(menuBar: HTMLElement, notify: (text: string) => void): void {
  const button = chip("Install", () => install(notify));

  function installed() {
    button.remove();
    remember(true);
    // Unasked, a browser may clear the offline copy and the records when it is short of space.
    navigator.storage?.persist?.().catch(() => {});
  }

  if (isOpenAsApp()) return installed();
  if (!wasInstalled()) menuBar.append(button);

  addEventListener("appinstalled", installed);
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would cover the game.
    event.preventDefault();
    invitation = event;
    remember(false);
    if (!button.isConnected) menuBar.append(button);
  });
}

function adviceForThisBrowser(): Advice {
  if (!isSecureContext) return "insecure";
  if (!navigator.serviceWorker) return "no-worker";
  // An iPad calls itself a Macintosh, but no Mac has a touch screen.
  const apple = /iPhone|iPad|Macintosh/.test(navigator.userAgent);
  return apple && navigator.maxTouchPoints > 0 ? "ios" : "menu";
}

function isOpenAsApp(): boolean {
  return matchMedia("(display-mode: standalone)").matches ||
    ("standalone" in navigator && navigator.standalone === true);
}

function wasInstalled(): boolean {
  try {
    return localStorage.getItem(INSTALLED_KEY) !== null;
  } catch {
    return false;
  }
}

function remember(installed: boolean): void {
  try {
    if (installed) localStorage.setItem(INSTALLED_KEY, "1");
    else localStorage.removeItem(INSTALLED_KEY);
  } catch {
    // With storage denied, the worst outcome is an Install button that is not needed.
  }
}
