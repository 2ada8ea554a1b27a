/** The words over the game at its start, in a pause and at its end. */
import { letter } from "./lettering.ts";
import type { Page } from "./page.ts";

export interface Card {
  readonly heading: string;
  readonly detail?: string;
  /** A smaller line under the detail. */
  readonly note?: string;
  /** What a press does next. */
  readonly prompt?: string;
}

export function showCard(page: Page, { heading, detail = "", note = "", prompt = "" }: Card): void {
  letter(page.heading, heading.toUpperCase());
  letter(page.detail, detail);
  letter(page.note, note);
  page.prompt.textContent = prompt;
}

export function isTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}
