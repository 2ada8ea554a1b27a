/** Finds its way round the menus, by the names that a screen reader gives. */
import type { Page } from "playwright-core";

export function menuOn(page: Page) {
  /** The one on top. */
  const dialog = page.locator("dialog[open]").last();
  const control = (role, name: string | RegExp) => dialog.getByRole(role, { name, exact: true });
  const tabs = page.locator("dialog.home").getByRole("navigation");

  /** Opens one of the four tabs, from the game or from another tab. */
  async function show(tab: "Play" | "Create" | "Discover" | "Settings") {
    if (!await tabs.count()) await page.getByRole("button", { name: "Menu", exact: true }).tap();
    await tabs.getByRole("button", { name: tab, exact: true }).tap();
    await control("heading", tab).first().waitFor();
  }

  return {
    dialog,
    control,
    show,
    /** Opens a mix's screen, from its card. */
    async showMix(name: string) {
      await show("Play");
      await control("button", name).tap();
      await page.locator("dialog.mix").waitFor();
    },
    /** Presses Play on a mix's screen, or on something that was sent. */
    async play() {
      await control("button", "Play").tap();
      await page.locator("dialog").first().waitFor({ state: "detached" });
    },
    /** Closes whatever is open, back to the game. */
    async done() {
      for (let open = await page.locator("dialog").count(); open > 0; open--) {
        await control("button", /^(Close|Back|Close the Workshop)$/).first().tap();
        await page.locator("dialog").nth(open - 1).waitFor({ state: "detached" });
      }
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
