/** Connects a director to the page: keys and fingers on its picture, and whether it can be seen. */
import {
  type Hands,
  type Person,
  watchKeyboard,
  watchTouch,
} from "../../../../core/platform/browser/mod.ts";
import type { Arcade } from "../../arcade.ts";
import { peopleAt } from "../../play/people.ts";
import type { Director } from "./director.ts";

/** Nobody, while the bot plays. */
export function peopleOf(director: Director, { settings }: Arcade): Person[] {
  const { botPlays, controls } = director.status();
  const [seat] = director.stage.seats;
  return botPlays || !controls || !seat ? [] : peopleAt(seat, controls, settings.get("keys"));
}

export function listen(
  surface: HTMLElement,
  director: Director,
  arcade: Arcade,
  signal: AbortSignal,
): void {
  const hands: Hands = {
    people: () => peopleOf(director, arcade),
    intercept() {
      const { paused, botPlays } = director.status();
      if (!botPlays) surface.focus({ preventScroll: true });
      if (paused) director.setPaused(false);
      return paused;
    },
    release(timeMs, source) {
      const { controls } = director.status();
      if (source) controls?.set(source, undefined, timeMs);
      else controls?.releaseAll(timeMs);
    },
    command(name) {
      if (name === "pause") director.setPaused(!director.status().paused);
    },
  };
  watchKeyboard(hands, surface);
  watchTouch(surface, hands, signal);

  function look(): void {
    const top = [...document.querySelectorAll("dialog[open]")].at(-1);
    director.setHidden(document.hidden || (!!top && !top.contains(surface)));
  }
  const dialogs = new MutationObserver(look);
  dialogs.observe(document.body, { subtree: true, attributeFilter: ["open"] });
  const removals = new MutationObserver(look);
  removals.observe(document.body, { childList: true });
  document.addEventListener("visibilitychange", look, { signal });
  signal.addEventListener("abort", () => [dialogs, removals].forEach((each) => each.disconnect()));
}
