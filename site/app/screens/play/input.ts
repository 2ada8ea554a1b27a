/** What a press means in each phase, and the devices that presses come from. */
import {
  type InputTarget,
  type Person,
  watchGamepads,
  watchKeyboard,
  watchTouch,
} from "../../../../core/browser/mod.ts";
import type { PressKind } from "../../../../core/stage/mod.ts";
import type { Booted } from "../../boot/mod.ts";
import { type PlayApp, until } from "../../state/mod.ts";
import { passTitle } from "../../ui/mod.ts";
import type { Attempt } from "./attempt.ts";

/** The play screen, as its input sees it. */
export interface Playable {
  people(): readonly Person[];
  attempt(): Attempt | undefined;
  /** Reading it subscribes. */
  isLaunching(): boolean;
  /** Whether a press at this time asks for a new attempt. */
  wantsRestart(timeMs: number): boolean;
  restart(): Promise<void>;
  mute(): void;
}

/** Also acts on a press that came before the controls had loaded. */
export function listenToDevices(
  app: PlayApp,
  { page, stage, early }: Booted,
  screen: Playable,
): void {
  /** Says whether the press goes on to the game, as it does if that has a title screen. */
  function start(timeMs: number, press: PressKind): boolean {
    const attempt = screen.attempt();
    if (stage.phase !== "start") return false;
    stage.start(timeMs);
    if (!attempt?.setup.game.titleScreen) return false;
    const [{ plan }] = attempt.runs;
    for (const controls of attempt.controls) passTitle(controls, plan, press, timeMs);
    return true;
  }

  /** A start card stays up while the next attempt launches, and a press on it must not be lost. */
  async function startOnceLaunched(): Promise<void> {
    await until(() => !screen.isLaunching());
    if (!app.navigation.layers.peek().length) start(performance.now(), "confirm");
  }

  const target: InputTarget = {
    people: () => document.querySelector("dialog[open]") ? [] : screen.people(),
    intercept(timeMs, press) {
      if (stage.phase === "running" || stage.count) return false;
      if (screen.isLaunching()) {
        if (stage.phase === "start") startOnceLaunched();
        return true;
      }
      if (screen.wantsRestart(timeMs)) {
        screen.restart().then(() => start(performance.now(), "confirm"));
        return true;
      }
      if (start(timeMs, press)) return false;
      stage.resume(timeMs);
      return true;
    },
    release(timeMs, source) {
      for (const controls of screen.attempt()?.controls ?? []) {
        if (source) controls.set(source, undefined, timeMs);
        else controls.releaseAll(timeMs);
      }
    },
    command(name, timeMs) {
      if (name === "mute") screen.mute();
      else if (stage.phase === "running" || stage.count) stage.pause();
      else stage.resume(timeMs);
    },
  };

  watchKeyboard(target);
  watchTouch(page.main, target);
  watchGamepads(target);
  page.prompt.onclick = ({ timeStamp }) => target.intercept(timeStamp, "confirm");
  // On `pointerdown` too, because a second finger makes no click while the first is down.
  page.pause.onpointerdown = page.pause.onclick = stage.pause;
  // Its click would go to whichever button has taken its place by then.
  page.pause.addEventListener("touchend", (event) => event.preventDefault());
  addEventListener("blur", stage.pause);
  addEventListener("pagehide", stage.pause);
  document.addEventListener("visibilitychange", () => document.hidden && stage.pause());
  app.navigation.layers.subscribe(({ length }) => {
    if (!length) return;
    stage.pause();
    // A dialog gives the focus back when it closes. From the prompt, Space plays.
    if (!document.querySelector("dialog[open]")) page.prompt.focus();
    // A key or a finger that comes up over a dialog is never reported.
    target.release(performance.now());
  });
  if (early.pressed) start(performance.now(), "confirm");
}
