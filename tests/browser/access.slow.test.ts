import assert from "node:assert/strict";
import { violationsOn } from "./axe.ts";
import { browserTest } from "./harness.ts";
import { menuOn } from "./menu.ts";
import { player } from "./player.ts";

const SCREENS = ["Games", "Mods", "Tuning", "Records", "Settings"];

browserTest("each phase and each screen passes axe, either way up, light and dark", async (rig) => {
  const found = [];
  for (const [orientation, colorScheme] of [["portrait", "light"], ["landscape", "dark"]]) {
    const { page, ...game } = await player(rig, { orientation, colorScheme });
    const audit = async (where) => {
      for (const rule of await violationsOn(page)) found.push(`${where}, ${orientation}: ${rule}`);
    };
    await audit("start");
    await game.start();
    await audit("running");
    await game.pause();
    await audit("paused");
    await game.resume();
    await game.crash();
    await audit("over");
    for (const screen of SCREENS) {
      await menuOn(page).show(screen);
      await audit(screen);
    }
    await game.context.close();
  }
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
  await tabTo(page.getByRole("button", { name: "Mods" }));
  await dialog.waitFor();

  await tabTo(control("button", "Records"));
  await tabTo(control("button", "Clear…"));
  await tabTo(control("button", "Clear for good"));
  await dialog.getByText("No records yet").waitFor();
  await tabTo(control("button", "Mods"));
  await tabTo(control("switch", "Pterodactyls"), "Space");
  await game.phase("start");
  await tabTo(control("button", "Tuning"));
  await tabTo(control("slider", "Gravity slider"), "End");
  await dialog.getByText(/tallest/).waitFor();
  await tabTo(control("button", "Settings"));
  await tabTo(control("radio", "Desert"), "ArrowRight");
  await dialog.getByRole("radio", { name: "Ninja", checked: true }).waitFor({ state: "attached" });
  await tabTo(control("button", "Games"));
  await tabTo(control("button", "Play Dino Pong"));
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.keyboard.press("Space");
  await page.locator("[data-game=pong][data-phase=running]").waitFor();
});
