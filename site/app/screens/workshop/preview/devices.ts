/** Connects the preview to the page: keys, fingers and gamepads, and whether it can be seen. */
import {
  type InputTarget,
  type Person,
  watchGamepads,
  watchKeyboard,
  watchTouch,
} from "../../../../../core/browser/mod.ts";
import { type App, WORKSHOP_FRAGMENT } from "../../../state/mod.ts";
import { passTitle, peopleAt } from "../../../ui/mod.ts";
import { ASSET_PANEL } from "../assets/mod.ts";
import type { PreviewController } from "./controller.ts";
import type { DraftRun } from "./draft-run.ts";

/** Nobody, while the bot plays. */
export function peopleOf(preview: PreviewController, app: App): Person[] {
  return preview.status.peek().botPlays ? [] : playersOf(preview, app);
}

function playersOf(preview: PreviewController, { settings }: App): Person[] {
  const { draftRun } = preview.status.peek();
  const [pane] = preview.stage.panes;
  return draftRun && pane ? peopleAt(pane, draftRun.controls, settings.get("keys")) : [];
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
  const ownLayer = layers.peek().findLast(({ fragment }) => fragment === WORKSHOP_FRAGMENT);
  const isCovered = () => layers.peek().findLast(({ key }) => key !== ASSET_PANEL) !== ownLayer;

  // A gamepad has no way to tap "Let me play", so its first press takes over from the bot.
  watchGamepads({
    ...target,
    people: () => isCovered() ? [] : playersOf(preview, app),
    intercept(timeMs, press) {
      if (!preview.status.peek().botPlays) return target.intercept(timeMs, press);
      preview.setBotPlays(false);
      return true;
    },
  }, signal);

  // An asset's editor leaves the preview in view. It rests there, so as not to drown out a sound.
  let wasEditing = false;
  let shouldResume = false;
  function restWhileEditing(): void {
    const isEditing = layers.peek().some(({ key }) => key === ASSET_PANEL);
    if (isEditing === wasEditing) return;
    wasEditing = isEditing;
    const { paused, botPlays } = preview.status.peek();
    if (isEditing) shouldResume = !paused;
    if (isEditing || (shouldResume && botPlays)) preview.setPaused(isEditing);
  }
  signal.addEventListener("abort", layers.subscribe(restWhileEditing));

  const updateHidden = () => preview.setHidden(document.hidden || isCovered());
  document.addEventListener("visibilitychange", updateHidden, { signal });
  signal.addEventListener("abort", layers.subscribe(updateHidden));
}

function isAtTitle({ setup, run }: DraftRun): boolean {
  return !!setup.game.titleScreen && !run.recording().length;
}
