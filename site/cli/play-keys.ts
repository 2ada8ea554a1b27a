/** What a key or the mouse means in each phase of `dino play`. */

import type { Display, Hands, Report } from "../../site/cli/terminal/mod.ts";
import type { Stage } from "../../core/stage/mod.ts";

/** Presses are ignored for this long after the end, so that the fatal one does not restart. */
const MOURNING_MS = 500;
const CONFIRM = ["Space", "Enter"];

export interface Table {
  readonly stage: Stage;
  readonly display: Display;
  hands(): Hands;
  endedAtMs(): number;
  restart(): void;
  quit(): void;
}

export function createListener(table: Table): (report: Report, timeMs: number) => void {
  const { stage, display } = table;
  let hearsReleases = false;
  let dragging = false;

  /** Offers a fresh press to the cards. True means that one has used it up. */
  function intercept(timeMs: number): boolean {
    if (stage.phase === "running" || stage.count) return false;
    if (stage.phase === "over" && timeMs - table.endedAtMs() >= MOURNING_MS) table.restart();
    stage.start(timeMs);
    stage.resume(timeMs);
    return true;
  }

  function press(code: string, timeMs: number): void {
    const hands = table.hands();
    const isLive = stage.phase === "running" || stage.count > 0;
    if (code === "KeyP" || code === "Escape") return isLive ? stage.pause() : stage.resume(timeMs);
    // While a run is going, a plugin's own use for these two comes first.
    const isTaken = isLive && hands.binds(code);
    if (code === "KeyQ" && !isTaken) return table.quit();
    if (code === "KeyR" && !isTaken) return table.restart();
    if (!hands.binds(code) && !CONFIRM.includes(code) || intercept(timeMs)) return;
    if (hearsReleases) hands.press(code, timeMs);
    else hands.strike(code, timeMs);
  }

  function point(down: boolean, column: number, row: number, timeMs: number): void {
    const isFresh = down && !dragging;
    dragging = down;
    if (isFresh && intercept(timeMs)) return;
    const { x, y, w, h } = stage.panes[0].frames.current.camera;
    const { columns, rows } = display.picture;
    const at = { x: x + (column + 0.5) / columns * w, y: y + (row + 0.5) / rows * h };
    table.hands().point(down ? at : undefined, timeMs);
  }

  return (report, timeMs) => {
    if (report.kind === "keyboard") hearsReleases = report.releases;
    else if (report.kind === "mouse") point(report.down, report.x, report.y, timeMs);
    else if (report.kind === "blur") {
      // A key that comes up in another window is never reported.
      table.hands().releaseAll(timeMs);
      stage.pause();
    } else if (report.motion === "release") table.hands().release(report.code, timeMs);
    else if (report.motion === "press") press(report.code, timeMs);
  };
}
