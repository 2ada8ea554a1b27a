/** The words over the game at its start, in a pause and at its end. */
import { keysOf } from "../../../core/platform/browser/keyboard.ts";
import type { Person } from "../../../core/platform/browser/mod.ts";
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

/** Lists the keys, for those who have a keyboard. */
export function showKeys(page: Page, people: readonly Person[]): void {
  const lines = people.map(({ actions }, person) =>
    Object.entries(actions).map(([name, action]) => {
      const keys = keysOf(action, person, people.length).map(keyName).join(" / ");
      return `${action.label ?? name}: ${keys}`;
    }).join("  ·  ")
  );
  page.keys.textContent = `${lines.join("\n")}  ·  pause: P`;
}

export function keyName(code: string): string {
  return code.replace(/^(Key|Digit|Arrow)/, "");
}
