/** The Install button: the browser's own prompt where there is one, and advice where there is not. */

import { signal } from "@preact/signals";
import { t } from "../../languages/mod.ts";
import type { App } from "../state/mod.ts";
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

export const isInstalled = signal(isOpenAsApp() || wasInstalled());

/** Call it in a gesture. */
export function install({ notices }: Pick<App, "notices">): void {
  const shown = invitation?.prompt() ??
    import("./advice.tsx").then(({ showAdvice }) => showAdvice(adviceForThisBrowser()));
  shown.catch(() => {
    const text = t("Look for Install or Add to Home Screen in the browser's menu.");
    notices.show({ kind: "news", text });
  });
  invitation = undefined;
}

export function watchInstalling(): void {
  function installed(): void {
    remember(true);
    // Unasked, a browser may clear the offline copy and the records when it is short of space.
    navigator.storage?.persist?.().catch(() => {});
  }

  if (isOpenAsApp()) return installed();
  addEventListener("appinstalled", installed);
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would cover the game.
    event.preventDefault();
    invitation = event;
    remember(false);
  });
}

export function isIos(): boolean {
  // An iPad calls itself a Macintosh, but no Mac has a touch screen.
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

function adviceForThisBrowser(): Advice {
  if (!isSecureContext) return "insecure";
  if (!navigator.serviceWorker) return "no-worker";
  return isIos() ? "ios" : "menu";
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
  isInstalled.value = installed;
  try {
    if (installed) localStorage.setItem(INSTALLED_KEY, "1");
    else localStorage.removeItem(INSTALLED_KEY);
  } catch {
    // With storage denied, the worst outcome is an Install button that is not needed.
  }
}
