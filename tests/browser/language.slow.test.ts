import assert from "node:assert/strict";
import { violationsOn } from "./axe.ts";
import { browserTest } from "./harness.ts";

const DRAFT = `import { definePlugin } from "dino";
import runner from "dino/runner";
export default definePlugin({
  name: "test",
  requires: [runner],
  udpate(game) {},
  init(game) {
    game.use(runner)`;

browserTest("on a phone, taps complete a name, explain it and fix a typo", async (rig) => {
  const { page } = await rig.phone({ checks: false });
  await page.goto(`${rig.site.url}#workshop`);
  const code = page.getByRole("textbox", { name: "Code" });
  await code.tap();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.insertText(`${DRAFT};\n  },\n});`);
  for (let left = 0; left < ";\n  },\n});".length; left++) await page.keyboard.press("ArrowLeft");
  // This note moves the lines below it, and a tap that came with it would miss.
  const fix = page.getByRole("button", { name: "Change to update" });
  await fix.waitFor();

  await page.keyboard.type(".");
  await page.getByRole("option", { name: /^bonus/ }).waitFor();
  assert.deepEqual(await violationsOn(page, { preload: false }), []);
  await page.getByRole("option", { name: /^bonus/ }).tap();
  await code.getByText("game.use(runner).bonus").waitFor();

  await code.getByText("use", { exact: true }).tap();
  await page.locator(".api-help", { hasText: "Another plugin's live state" }).waitFor();

  await fix.tap();
  assert.match(await code.innerText(), /^ +update\(game\)/m);
});
