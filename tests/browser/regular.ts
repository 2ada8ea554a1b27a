/** A game whose score is the number of its runs so far, which it keeps in its save. */
import type { Page } from "playwright-core";
import { makeLink } from "../../site/formats/share/mod.ts";

export const regularSource = (manifest = "", title = "Regular") =>
  `import { definePlugin } from "dino";
export default definePlugin({
  name: "regular", title: "${title}", ${manifest}
  field: { w: 200, h: 200 },
  actions: { stop: { keys: ["KeyX"] } },
  save: () => ({ runs: 0 }),
  state: () => ({ score: 0 }),
  update(game, state) {
    if (game.tick === 1) state.score = ++state.save.runs;
    if (game.input.pressed("stop")) game.end();
  },
});`;

/** Only the fragment, to follow the app's address. */
export function regularLink(manifest = ""): string {
  return makeLink({ guests: [{ file: "regular.ts", source: regularSource(manifest) }] }, "");
}

export const regularIn = (page: Page, phase: string) =>
  page.locator(`[data-game=regular].ready[data-phase=${phase}]`);

export async function startRegular(page: Page): Promise<void> {
  await regularIn(page, "start").waitFor();
  await page.keyboard.press("Space");
  await regularIn(page, "running").waitFor();
}

/** Plays it from its start card to its end, and gives the score. */
export async function playRegular(page: Page): Promise<number> {
  await startRegular(page);
  await page.keyboard.press("KeyX");
  return Number(await regularIn(page, "over").getAttribute("data-score"));
}
