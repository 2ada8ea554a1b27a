/** What a key or the mouse means in each phase of `dino play`. */

import type { PressKind, Stage } from "../../../core/stage/mod.ts";
import type { Display, TerminalEvent, TerminalInput } from "../terminal/mod.ts";

/** Presses are ignored for this long after the end, so that the fatal one does not restart. */
const RESTART_DELAY_MS = 500;
const CONFIRM = ["Space", "Enter"];

export interface KeyTargets {
  readonly stage: Stage;
  readonly display: Display;
  input(): TerminalInput;
  hasTitleScreen(): boolean;
  endedAtMs(): number;
  restart(): void;
  quit(): void;
}

export function createEventHandler(
  targets: KeyTargets,
): (event: TerminalEvent, timeMs: number) => void {
  const { stage, display } = targets;
  let reportsReleases = false;
  let dragging = false;

  /** Offers a fresh press to the cards, and calls `play` unless one of them uses it up. */
  function offer(press: PressKind, timeMs: number, play: () => void): void {
    if (stage.phase === "running" || stage.count) return play();
    if (stage.phase === "start" && targets.hasTitleScreen()) {
      stage.start(timeMs);
      return targets.input().passTitle(press, timeMs, play);
    }
    if (stage.phase === "over" && timeMs - targets.endedAtMs() >= RESTART_DELAY_MS) {
      targets.restart();
    }
    stage.start(timeMs);
    stage.resume(timeMs);
  }

  function press(code: string, timeMs: number): void {
    const input = targets.input();
    const isLive = stage.phase === "running" || stage.count > 0;
    if (code === "KeyP" || code === "Escape") return isLive ? stage.pause() : stage.resume(timeMs);
    // While a run is going, a plugin's own use for these two comes first.
    const isTaken = isLive && input.binds(code);
    if (code === "KeyQ" && !isTaken) return targets.quit();
    if (code === "KeyR" && !isTaken) return targets.restart();
    if (!input.binds(code) && !CONFIRM.includes(code)) return;
    offer(CONFIRM.includes(code) ? "confirm" : "action", timeMs, () => {
      if (reportsReleases) input.press(code, timeMs);
      else input.pressBriefly(code, timeMs);
    });
  }

  function point(down: boolean, column: number, row: number, timeMs: number): void {
    const isFresh = down && !dragging;
    dragging = down;
    const { x, y, w, h } = stage.panes[0].frames.current.camera;
    const { columns, rows } = display.picture;
    const at = { x: x + (column + 0.5) / columns * w, y: y + (row + 0.5) / rows * h };
    const play = () => targets.input().point(down ? at : undefined, timeMs);
    if (isFresh) offer("point", timeMs, play);
    else play();
  }

  return (event, timeMs) => {
    if (event.kind === "keyboard") reportsReleases = event.releases;
    else if (event.kind === "mouse") point(event.down, event.x, event.y, timeMs);
    else if (event.kind === "blur") {
      // A key that comes up in another window is never reported.
      targets.input().releaseAll(timeMs);
      stage.pause();
    } else if (event.motion === "release") targets.input().release(event.code, timeMs);
    else if (event.motion === "press") press(event.code, timeMs);
  };
}
