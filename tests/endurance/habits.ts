/** Things that a person may do over and over in the app, and a count of what the page then holds. */

import type { Page } from "playwright-core";
import type { Rig } from "../browser/harness.ts";
import { menuOn } from "../browser/menu.ts";
import { player } from "../browser/player.ts";
import { mod, press, write } from "../browser/preview.ts";

/** Gets a page ready, and gives one repeat. */
type Habit = (rig: Rig) => Promise<{ page: Page; repeat(round: number): Promise<unknown> }>;

const SKINS = ["Ninja", "Classic", "Jointed dino", "High contrast"];

export const HABITS: Record<string, Habit> = {
  async "restarts"(rig) {
    const { page, ...game } = await player(rig, { viewport: { width: 320, height: 240 } });
    return {
      page,
      async repeat() {
        await page.keyboard.press("Space");
        await game.phase("running");
        await page.keyboard.press("Space");
        // Five ticks to a frame, to the crash, and past the moment in which a press is ignored.
        await game.crash(85);
        await page.evaluate(() => showFrame(600));
      },
    };
  },

  async "skin changes"(rig) {
    const { page, open } = await rig.phone();
    await open();
    const menu = menuOn(page);
    await menu.show("Settings");
    await menu.control("radio", SKINS[0]).waitFor();
    return {
      page,
      repeat: (round) =>
        page.evaluate(async (title) => {
          const labels = [...document.querySelectorAll("label:has(.picture)")];
          labels.find(({ textContent }) => textContent === title).click();
          await new Promise(requestAnimationFrame);
          await new Promise(requestAnimationFrame);
        }, SKINS[round % SKINS.length]),
    };
  },

  async "Workshop reloads"(rig) {
    const { page } = await rig.phone({ checks: false });
    await page.goto(`${rig.site.url}#workshop`);
    await press(page, "Log");
    await press(page, "Pause");
    return {
      page,
      async repeat(round) {
        await write(page, mod(`  init(game) { game.log("version ${round}."); },`));
        await page.locator(".live-drawer").getByText(`version ${round}.`).waitFor();
      },
    };
  },
};

/** After the garbage has been collected. */
export async function census(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  // Sounds end, and ended workers go, in their own time.
  for (let pass = 0; pass < 3; pass++) {
    await page.waitForTimeout(300);
    await devtools.send("HeapProfiler.collectGarbage");
  }
  const { metrics } = await devtools.send("Performance.getMetrics");
  await devtools.detach();
  const read = (name: string) => metrics.find((metric) => metric.name === name).value;
  return {
    heapKb: Math.round(read("JSHeapUsedSize") / 1000),
    elements: read("Nodes"),
    listeners: read("JSEventListeners"),
    workers: page.workers().length,
    audioNodes: read("AudioHandlers"),
  };
}
