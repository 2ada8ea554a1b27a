/** Makes and restores backups on the Settings tab. */
import type { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { menuOn } from "./menu.ts";

export async function backUp(page: Page): Promise<Buffer> {
  const menu = menuOn(page);
  await menu.show("Settings");
  const download = page.waitForEvent("download");
  await menu.control("button", "Back up").tap();
  return readFileSync(await (await download).path());
}

/** Resolves once the app has said this of it. */
export async function restore(page: Page, buffer: Buffer, outcome: string | RegExp = /^Restored /) {
  const menu = menuOn(page);
  await menu.show("Settings");
  await page.getByLabel("Restore").setInputFiles({ name: "mine", buffer, mimeType: "text/plain" });
  await menu.dialog.getByText(outcome).waitFor();
}
