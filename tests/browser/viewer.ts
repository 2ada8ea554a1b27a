/** Finds its way round the replay viewer. */
import type { Page } from "playwright-core";

export function viewerOn(page: Page) {
  const dialog = page.getByRole("dialog", { name: "Replay", exact: true });
  const button = (name: string) => dialog.getByRole("button", { name, exact: true });
  const settled = dialog.locator('.viewer-stage[aria-busy="false"]');
  return {
    dialog,
    button,
    bar: dialog.getByRole("slider", { name: "Seek" }),
    /** The tick and the score in the picture, once any seek is over. */
    shown: async () => (await settled.getAttribute("data-shown")).split(" ").map(Number),
    reaches: (tick: number, score: number) =>
      settled.and(dialog.locator(`[data-shown="${tick} ${score}"]`)).waitFor(),
  };
}

/** The path of the file that a tap on this button downloads. */
export async function downloadBy(button): Promise<string> {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.tap()]);
  return download.path();
}
