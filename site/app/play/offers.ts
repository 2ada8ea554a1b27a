/** The buttons on the game-over card. */
import { chip } from "../chip.ts";
import type { Page } from "../boot/page.ts";
import { isMourning, type Match } from "./hands.ts";
import type { Offer } from "./notice.ts";

/** Gives a way to put buttons on the card, in place of those that were there. */
export function createOffers(page: Page, match: Match): (offers: readonly Offer[]) => void {
  const row = Object.assign(document.createElement("div"), { className: "offers" });
  page.prompt.after(row);
  // A thumb that was still playing must not press what has just appeared beneath it.
  let pressedAtMs = 0;
  row.onpointerdown = row.onkeydown = ({ timeStamp }: Event) => void (pressedAtMs = timeStamp);
  row.addEventListener("click", (event) => {
    if (isMourning(match, pressedAtMs || event.timeStamp)) event.stopPropagation();
    pressedAtMs = 0;
    // From here Space restarts, even after a dialog has given the focus back.
    if (event.detail) page.prompt.focus();
  }, true);
  return (offers) => row.replaceChildren(...offers.map(({ label, accept }) => chip(label, accept)));
}
