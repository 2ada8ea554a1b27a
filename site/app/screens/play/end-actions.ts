/** The buttons on the game-over card. */
import type { Page } from "../../boot/mod.ts";
import {
  type Action,
  type App,
  isRace,
  raceOwn,
  readSavedReplay,
  recordKey,
} from "../../state/mod.ts";
import { chip, shareDailyResult } from "../../ui/mod.ts";
import type { Attempt } from "./attempt.ts";
import type { Result } from "./result.ts";

export function actionsAfter(app: App, attempt: Attempt, result: Result): Action[] {
  const { mode, day } = attempt;
  const { replay, counts, daily } = result;
  const isAnswer = mode.kind === "challenge" && mode.whose === "sent";
  const hasOwnCourse = isAnswer || mode.kind === "daily" || isRace(mode);
  const best = !hasOwnCourse && readSavedReplay(app.store, recordKey(attempt), "best");

  const actions: Action[] = [];
  const add = (label: string, run: () => Promise<void>) =>
    actions.push({ label, run: () => void run().catch(app.report) });
  add("Watch", () => app.open({ screen: "replay", replay }));
  if (best) add("Race your best", () => raceOwn(app, best));
  if (counts) {
    const label = isAnswer ? "Send your answer" : "Beat my run";
    add(label, () => app.open({ screen: "share-replay", replay }));
  }
  if (day && daily && mode.kind === "daily") {
    add("Share result", () => shareDailyResult(app.store, day, app.notify));
  }
  return actions;
}

/** Gives a way to put buttons on the card, in place of those that were there. */
export function createActionRow(
  page: Page,
  isTooSoon: (timeMs: number) => boolean,
): (actions: readonly Action[]) => void {
  const row = Object.assign(document.createElement("div"), { className: "offers" });
  page.prompt.after(row);
  // A thumb that was still playing must not press what has just appeared beneath it.
  let pressedAtMs = 0;
  row.onpointerdown = row.onkeydown = ({ timeStamp }: Event) => void (pressedAtMs = timeStamp);
  row.addEventListener("click", (event) => {
    if (isTooSoon(pressedAtMs || event.timeStamp)) event.stopPropagation();
    pressedAtMs = 0;
    // From here Space restarts, even after a dialog has given the focus back.
    if (event.detail) page.prompt.focus();
  }, true);
  return (actions) => row.replaceChildren(...actions.map(({ label, run }) => chip(label, run)));
}
