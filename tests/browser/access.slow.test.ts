import assert from "node:assert/strict";
import { violationsOn } from "./axe.ts";
import { browserTest, SCREENS } from "./harness.ts";
import { menuOn } from "./menu.ts";
import { player } from "./player.ts";
import { tour } from "./tour.ts";

browserTest("each phase and each screen passes axe, either way up, light and dark", async (rig) => {
  const found = [];
  await tour(rig, { reducedMotion: "reduce" }, async (screen, page) => {
    for (const [orientation, colorScheme] of [["landscape", "dark"], ["portrait", "light"]]) {
      await page.setViewportSize(SCREENS[orientation]);
      await page.emulateMedia({ colorScheme });
      for (const rule of await violationsOn(page, { preload: false })) {
        found.push(`${screen}, ${orientation}: ${rule}`);
      }
    }
  });
  assert.deepEqual(found, []);
});

browserTest("the keyboard alone plays, and works a control on each screen", async (rig) => {
  const { page, ...game } = await player(rig, { isMobile: false, hasTouch: false });
  const { control, dialog } = menuOn(page);
  async function tabTo(target, key = "Enter") {
    await target.waitFor({ state: "attached" });
    for (let tabs = 0; !await target.evaluate((node) => node === document.activeElement); tabs++) {
      assert.ok(tabs < 60, `Tab never reaches ${target}`);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press(key);
  }
  await page.keyboard.press("Space");
  await game.crash();
  await tabTo(page.getByRole("button", { name: "Change" }));
  await tabTo(control("button", "Records"));
  await tabTo(control("button", "Clear"));
  await tabTo(control("button", "Clear for good"));
  await dialog.getByText("No records yet").waitFor();
  await tabTo(control("button", "Mods"));
  await tabTo(control("switch", "Pterodactyls"), "Space");
  await game.phase("start");
  await tabTo(control("button", "Tuning"));
  await tabTo(control("slider", "Gravity slider"), "End");
  await dialog.getByText(/tallest/).waitFor();
  await page.keyboard.press("Escape");

  await tabTo(page.getByRole("button", { name: "Menu" }));
  await tabTo(control("button", "Settings"));
  await tabTo(control("radio", "Desert"), "ArrowRight");
  await dialog.getByRole("radio", { name: "Ninja", checked: true }).waitFor({ state: "attached" });
  await tabTo(control("button", "Play"));
  await tabTo(control("button", "Dino Pong"));
  await page.locator("dialog.mix").waitFor();
  await tabTo(control("button", "Play"));
  await page.locator("dialog").first().waitFor({ state: "detached" });
  await page.keyboard.press("Space");
  await page.locator("[data-game=pong][data-phase=running]").waitFor();
});
