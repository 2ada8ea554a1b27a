/** Driving the Workshop's preview, for its tests and its benchmark. */
import type { Page } from "playwright-core";

/** A mod for the runner, whose `body` is on line 6. */
export function mod(body = ""): string {
  return [
    'import { definePlugin } from "dino";',
    'import runner from "dino/runner";',
    "export default definePlugin({",
    '  name: "trial",',
    "  requires: [runner],",
    body,
    "});",
  ].join("\n");
}

/** Puts this in place of all the editor's text, as a paste would. */
export async function write(page: Page, source: string): Promise<void> {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

export async function tickOf(page: Page): Promise<number> {
  return Number(await page.locator(".live").getAttribute("data-tick"));
}

export async function reach(page: Page, tick: number, timeout?: number): Promise<void> {
  await page.waitForFunction(
    (tick) => Number(document.querySelector<HTMLElement>(".live")?.dataset.tick) >= tick,
    tick,
    { timeout },
  );
}

export function press(page: Page, name: string): Promise<void> {
  return page.locator(".live").getByRole("button", { name, exact: true }).tap();
}
