import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { INSECURE_HOST } from "./chromium.ts";
import { browserTest, keptOffline } from "./harness.ts";
import { menuOn } from "./menu.ts";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) Version/16.4 Safari/604.1";

const install = (page: Page) => page.getByRole("button", { name: "Install", exact: true });

async function advice(page: Page): Promise<string> {
  await install(page).tap();
  return await page.getByRole("dialog").innerText();
}

browserTest("Chromium finds nothing against installing the app", async ({ phone }) => {
  const { context, page, open } = await phone({ profile: true });
  await open();
  await keptOffline(page);
  const devtools = await context.newCDPSession(page);
  assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);
  assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
});

browserTest("Install shows the browser's prompt, and goes once installed", async ({ phone }) => {
  const { page, open } = await phone();
  await open();
  await install(page).waitFor();
  // The prompt is the browser's own window, which a test cannot press, so its events stand in.
  await page.evaluate(() => {
    navigator.storage.persist = () => Promise.resolve(Boolean(document.title = "persisted"));
    const prompt = () => Promise.resolve(dispatchEvent(new Event("appinstalled")));
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await install(page).tap();
  await install(page).waitFor({ state: "detached" });
  assert.equal(await page.title(), "persisted");
  const menu = menuOn(page);
  await menu.show("Settings");
  await menu.dialog.getByText("Installed").waitFor();
});

browserTest("an iPhone is shown how to install, and keys do not reach the game", async (rig) => {
  const { page, open } = await rig.phone({ userAgent: IPHONE });
  await open();
  assert.match(await advice(page), /Share, then Add to Home Screen/);
  assert.ok(await page.getByRole("dialog").getByRole("img").isVisible());
  await page.keyboard.press("Space");
  await page.locator("dialog.advice").waitFor({ state: "detached" });
  assert.equal(await page.locator("[data-game]").getAttribute("data-phase"), "start");
});

browserTest("opened from the home screen, it offers no Install", async ({ phone }) => {
  const { context, page, open } = await phone({ userAgent: IPHONE });
  await context.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await open();
  await keptOffline(page);
  assert.equal(await install(page).count(), 0);
});

browserTest("over plain HTTP it plays, and says why it cannot be installed", async (rig) => {
  const { page, open, phase } = await rig.phone();
  await open(rig.site.url.replace("127.0.0.1", INSECURE_HOST));
  assert.match(await advice(page), /only over HTTPS/);
  await page.getByRole("button", { name: "Got it" }).tap();
  await page.touchscreen.tap(195, 422);
  await phase("running");
});

browserTest("with no service workers, it says why it cannot be installed", async ({ phone }) => {
  const { context, page, open } = await phone({ userAgent: IPHONE });
  await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker"));
  await open();
  assert.match(await advice(page), /Lockdown Mode/);
  const menu = menuOn(page);
  await menu.control("button", "Got it").tap();
  await menu.show("Settings");
  await menu.dialog.getByText("cannot keep an offline copy").waitFor();
});
