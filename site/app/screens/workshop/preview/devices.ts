/** Connects the preview to the page: keys and fingers on its picture, and whether it can be seen. */
import {
  type InputTarget,
  type Person,
  watchKeyboard,
  watchTouch,
} from "../../../../../core/browser/mod.ts";
import type { App } from "../../../state/mod.ts";
import { passTitle, peopleAt } from "../../../ui/mod.ts";
import type { PreviewController } from "./controller.ts";
import type { DraftRun } from "./draft-run.ts";

/** Nobody, while the bot plays. */
export function peopleOf(preview: PreviewController, { settings }: App): Person[] {
  const { botPlays, draftRun } = preview.status.peek();
  const [pane] = preview.stage.panes;
  return botPlays || !draftRun || !pane
    ? []
    : peopleAt(pane, draftRun.controls, settings.get("keys"));
}

export function listen(
  surface: HTMLElement,
  preview: PreviewController,
  app: App,
  signal: AbortSignal,
): void {
  const target: InputTarget = {
    people: () => peopleOf(preview, app),
    intercept(timeMs, press) {
      const { paused, over, botPlays, draftRun } = preview.status.peek();
      if (!botPlays) surface.focus({ preventScroll: true });
      if (paused) preview.setPaused(false);
      if (botPlays || over || !draftRun || !isAtTitle(draftRun)) return paused;
      passTitle(draftRun.controls, draftRun.run.plan, press, timeMs);
      return false;
    },
    release(timeMs, source) {
      const controls = preview.status.peek().draftRun?.controls;
      if (source) controls?.set(source, undefined, timeMs);
      else controls?.releaseAll(timeMs);
    },
    command(name) {
      if (name === "pause") preview.setPaused(!preview.status.peek().paused);
    },
  };
  watchKeyboard(target, surface);
  watchTouch(surface, target, signal);

  const { layers } = app.navigation;
  const ownLayer = layers.peek().at(-1);
  const updateHidden = () =>
    preview.setHidden(document.hidden || layers.peek().at(-1) !== ownLayer);
  document.addEventListener("visibilitychange", updateHidden, { signal });
  signal.addEventListener("abort", layers.subscribe(updateHidden));
}

function isAtTitle({ setup, run }: DraftRun): boolean {
  return !!setup.game.titleScreen && !run.recording().length;
}
