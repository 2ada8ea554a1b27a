/** The words over the game at its start, in a pause and at its end. */
import { letter } from "./lettering.ts";
import type { Page } from "./page.ts";

export interface Card {
  readonly heading: string;
  readonly detail?: string;
  /** What a press does next: `start`, `go on`, `play again`. */
  readonly verb?: string;
}

export function showCard(page: Page, { heading, detail = "", verb }: Card): void {
  const press = matchMedia("(pointer: coarse)").matches ? "Tap" : "Press Space";
  letter(page.heading, heading.toUpperCase());
  letter(page.detail, detail);
  page.prompt.textContent = verb ? `${press} to ${verb}` : "";
}
