/** What a press means in each phase, and the devices that presses come from. */
import * as browser from "../../../core/platform/browser/mod.ts";
import type { Controls } from "../../../core/stage/mod.ts";
import type { Booted } from "../boot/mod.ts";

/** Presses are ignored for this long after the end, so that the fatal tap does not restart. */
const MOURNING_MS = 500;

/** What is being played just now. */
export interface Match {
  people: readonly browser.Person[];
  controls: readonly Controls[];
  endedAtMs: number;
}

export function isMourning({ endedAtMs }: Match, timeMs: number): boolean {
  return timeMs - endedAtMs < MOURNING_MS;
}

export function listenToDevices(
  { page, stage }: Booted,
  match: Match,
  { restart, isOutdated, mute }: { restart(): Promise<void>; isOutdated(): boolean; mute(): void },
): void {
  const hands: browser.Hands = {
    people: () => document.querySelector("dialog[open]") ? [] : match.people,
    intercept(timeMs) {
      if (stage.phase === "running" || stage.count) return false;
      if (isOutdated() || (stage.phase === "over" && !isMourning(match, timeMs))) {
        // The sandbox takes a moment, and another press in that time is not another restart.
        match.endedAtMs = Infinity;
        restart().then(() => stage.start(performance.now()));
        return true;
      }
      stage.start(timeMs);
      stage.resume(timeMs);
      return true;
    },
    release(timeMs, source) {
      for (const controls of match.controls) {
        if (source) controls.set(source, undefined, timeMs);
        else controls.releaseAll(timeMs);
      }
    },
    command(name, timeMs) {
      if (name === "mute") mute();
      else if (stage.phase === "running" || stage.count) stage.pause();
      else stage.resume(timeMs);
    },
  };

  browser.watchKeyboard(hands);
  browser.watchTouch(page.main, hands);
  browser.watchGamepads(hands);
  page.prompt.onclick = ({ timeStamp }) => hands.intercept(timeStamp);
  // On `pointerdown` too, because a second finger makes no click while the first is down.
  page.pause.onpointerdown = page.pause.onclick = stage.pause;
  addEventListener("blur", stage.pause);
  document.addEventListener("visibilitychange", () => document.hidden && stage.pause());
  // A key or a finger that comes up over a menu is never reported.
  page.shelf.addEventListener("click", ({ timeStamp }) => hands.release(timeStamp));
}
