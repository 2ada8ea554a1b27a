import assert from "node:assert/strict";
import { browserTest } from "./harness.ts";
import { menuOn } from "./menu.ts";
import { press, reach, tickOf } from "./preview.ts";

browserTest("the tutorial notices each step, resumes, and keeps clear of the work", async (rig) => {
  const { page, open } = await rig.phone({ checks: false });
  const menu = menuOn(page);
  const card = page.getByRole("region", { name: "Tutorial" });
  const tap = (name) => card.getByRole("button", { name, exact: true }).tap();
  const live = (state) => page.locator(`.live${state}`).waitFor();
  await open();
  await menu.show("Create");
  await menu.control("button", /^Take the tutorial/).tap();
  await reach(page, 1);

  await tap("Show me");
  for (let digit = 0; digit < 4; digit++) await page.keyboard.press("Backspace");
  await page.keyboard.insertText("400;");
  await tap("Next");
  await card.getByText("Change a colour").waitFor();

  await tap("Leave the tutorial");
  await card.waitFor({ state: "detached" });
  await open();
  await menu.show("Create");
  await menu.control("button", /^Go on with the tutorial/).tap();
  await card.getByText("Change a colour").waitFor();
  for (let step = 0; step < 3; step++) await tap("Skip");

  // With the keyboard up, the picture, the card and the caret's line are one above the other.
  await tap("Show me");
  await page.setViewportSize({ width: 390, height: 400 });
  await live(".compact");
  await page.keyboard.insertText(await card.locator("code").textContent());
  await card.getByRole("button", { name: "Next" }).waitFor();
  const boxes = [];
  for (const part of [".live", ".tutorial", ".cm-activeLine"]) {
    boxes.push(await page.locator(part).boundingBox());
  }
  assert.ok(boxes.slice(1).every(({ y }, at) => y >= boxes[at].y + boxes[at].height - 1));
  await page.locator(".live canvas:not(.blank)").waitFor();
  await page.setViewportSize({ width: 390, height: 844 });
  await tap("Next");

  // A gamepad takes over from the bot, and Restart goes back to the beginning.
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 0 }));
    navigator.getGamepads = () => [{ index: 0, id: "pad", mapping: "standard", axes: [], buttons }];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await live(' [aria-pressed="true"]');
  await page.evaluate(() => navigator.getGamepads = () => []);
  await press(page, "Restart");
  await live('[aria-busy="false"][data-paused="false"]');
  await reach(page, 60);
  const before = await tickOf(page);
  await press(page, "Restart");
  await page.waitForFunction((tick) => document.querySelector(".live").dataset.tick < tick, before);

  await menu.play();
  await menu.show("Create");
  await menu.control("button", /^Go on with the tutorial/).tap();
  await tap("Next");
  await menu.control("button", "Share").tap();
  await page.locator("dialog.share").waitFor();
  await page.goBack();
  await tap("Finish");
  await card.waitFor({ state: "detached" });

  await menu.control("button", "Manual").tap();
  await menu.control("button", "Search the manual").tap();
  await menu.control("searchbox", "Search the manual").fill("pen.circle");
  await menu.dialog.getByRole("listitem").getByRole("button").first().tap();
  const found = page.locator(".manual-page .found");
  assert.match(await found.textContent(), /^circle\(x/);
  const { y, height } = await found.boundingBox();
  assert.ok(y > 0 && y + height <= 845);
});
