/** Connects a director to the page: keys and fingers on its picture, and whether it can be seen. */
import {
  type InputTarget,
  type Person,
  watchKeyboard,
  watchTouch,
} from "../../../../../core/browser/mod.ts";
import type { App } from "../../../state/mod.ts";
import { peopleAt } from "../../../ui/mod.ts";
import type { Director } from "./director.ts";

/** Nobody, while the bot plays. */
export function peopleOf(director: Director, { settings }: App): Person[] {
  const { botPlays, controls } = director.status();
  const [pane] = director.stage.panes;
  return botPlays || !controls || !pane ? [] : peopleAt(pane, controls, settings.get("keys"));
}

export function listen(
  surface: HTMLElement,
  director: Director,
  app: App,
  signal: AbortSignal,
): void {
  const target: InputTarget = {
    people: () => peopleOf(director, app),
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
  watchKeyboard(target, surface);
  watchTouch(surface, target, signal);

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
