/** Finds its way round the menu, by the names that a screen reader gives. */
import type { Page } from "playwright-core";

export function menuOn(page: Page) {
  const dialog = page.getByRole("dialog", { name: "Menu" });
  const control = (role, name: string) => dialog.getByRole(role, { name, exact: true });
  return {
    dialog,
    control,
    async show(screen: string) {
      if (!await dialog.count()) await page.getByRole("button", { name: "Mods" }).tap();
      await control("button", screen).tap();
      await control("heading", screen).waitFor();
    },
    async done() {
      await control("button", "Done").tap();
      await page.locator("dialog").waitFor({ state: "detached" });
    },
    /** Taps a radio button by its label, as a finger would. */
    pick: (label: string) =>
      dialog.locator("label").filter({ hasText: new RegExp(`^${label}$`) }).tap(),
  };
}

/** A setting as it is stored, or undefined if it is the default. */
export function saved(page: Page, name: string) {
  return page.evaluate(
    (name) => JSON.parse(localStorage.getItem(`dino-arcade/settings/${name}`))?.value,
    name,
  );
}

/** Waits for a field's text. It polls by timer, since a test may have stopped the frames. */
export async function reads(field, text: string): Promise<void> {
  const wanted = [await field.elementHandle(), text];
  await field.page().waitForFunction(([{ value }, text]) => value === text, wanted, {
    polling: 20,
  });
}
