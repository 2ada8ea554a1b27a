import assert from "node:assert/strict";
import { until } from "../until.ts";
import { violationsOn } from "./axe.ts";
import { browserTest, keptOffline } from "./harness.ts";
import { write } from "./preview.ts";

const END = ";\n  },\n});";
const DRAFT = `import { definePlugin } from "dino";
import runner from "dino/runner";
const lift = 2;
export default definePlugin({
  name: "test",
  udpate(game) {},
  init(game) {
    game.use(runner)`;

browserTest("offline, taps complete a name, explain it, fix a typo and rename", async (rig) => {
  const { page, open } = await rig.phone({ sandbox: false, types: true });
  await open();
  await keptOffline(page);
  await rig.site.stop();
  // The first worker fails to load, and the second must do all the work.
  await page.evaluate(() => {
    const { Worker: Real } = globalThis;
    globalThis.Worker = function (url, options) {
      if (!url.includes("type-checker")) return new Real(url, options);
      globalThis.Worker = Real;
      return new Real(`${url}.gone`, options);
    };
    location.hash = "workshop";
  });
  const code = page.getByRole("textbox", { name: "Code" });
  const button = (name) => page.locator("#code").getByRole("button", { name, exact: true });
  await page.getByText("Restarting the type checker…").waitFor();
  await write(page, DRAFT + END);
  for (let left = 0; left < END.length; left++) await page.keyboard.press("ArrowLeft");
  // This note moves the lines below it, and a tap that came with it would miss.
  await button("Change to update").waitFor();
  assert.equal(await page.locator(".cm-lintRange-warning").innerText(), "udpate");
  const checker = page.workers().findLast((worker) => worker.url().includes("type-checker"));

  await page.keyboard.type(".bo");
  await page.getByRole("option", { name: /^bonus/ }).waitFor();
  assert.deepEqual(await violationsOn(page, { preload: false }), []);
  await page.getByRole("option", { name: /^bonus/ }).tap();
  await page.keyboard.type(" = clam");
  await page.getByRole("option", { name: /^clamp/ }).tap();
  await code.getByText('import { definePlugin, clamp } from "dino";').waitFor();
  await page.keyboard.type("(lift, ");
  await page.locator(".api-help b", { hasText: "min: number" }).waitFor();
  await page.keyboard.type("0, 9)");

  await code.getByText("use", { exact: true }).tap();
  await page.locator(".api-help", { hasText: "Another plugin's live state" }).waitFor();
  assert.equal(await button("Rename").count(), 0);

  await button("Change to update").tap();
  assert.match(await code.innerText(), /^ +update\(game\)/m);

  // The messages about the typo go in their own time, and a tap that comes with that misses.
  await until(async () => {
    await code.getByText("const lift").tap({ position: { x: 80, y: 10 } });
    return await button("Rename").waitFor({ timeout: 5000 }).then(() => true, () => false);
  });
  await button("Rename").tap();
  await page.keyboard.type("runner\n");
  await page.getByText("runner is already in use here.").waitFor();
  await page.getByRole("textbox", { name: "New name for lift" }).fill("boost");
  await page.locator(".rename-bar").getByRole("button", { name: "Rename" }).tap();
  await code.getByText("bonus = clamp(boost, 0, 9);").waitFor();
  await code.getByText("const boost = 2;").waitFor();

  const ended = checker.waitForEvent("close");
  await page.getByRole("button", { name: "Close the Workshop" }).tap();
  await ended;
});
