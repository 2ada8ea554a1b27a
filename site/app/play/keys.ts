/** The line on the start card that lists the keys, for those who have a keyboard. */
import { keysOf } from "../../../core/platform/browser/keyboard.ts";
import type { Person } from "../../../core/platform/browser/mod.ts";
import type { Page } from "../boot/page.ts";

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
