import assert from "node:assert/strict";
import { violationsOn } from "./axe.ts";
import { browserTest, keptOffline } from "./harness.ts";

/** Between them, these pages have each kind of block. */
const AUDITED = ["Your first plugin", "The runner"];

function manualOn(page) {
  const dialog = page.getByRole("dialog", { name: "Manual" }).last();
  const control = (role, name) => dialog.getByRole(role, { name, exact: true });
  const article = dialog.getByRole("article");
  const body = dialog.locator(".frame-body");
  return {
    dialog,
    control,
    article,
    async show() {
      await page.getByRole("dialog", { name: "Workshop" }).getByRole("button", { name: "Manual" })
        .tap();
      await article.waitFor();
    },
    /** Taps a link or a button, and waits for the heading that it leads to. */
    async go(role, name, heading = name) {
      await control(role, name).first().tap();
      await control("heading", heading).and(page.locator(":focus")).waitFor();
    },
    body,
    scrolled: () => body.evaluate(({ scrollTop }) => scrollTop),
  };
}

browserTest("offline, links and Back work, and a recipe opens in the Workshop", async (rig) => {
  const { page, open } = await rig.phone({ sandbox: false });
  await open();
  await keptOffline(page);
  await rig.site.stop();
  await page.goto(`${rig.site.url}?again#workshop`);
  const { dialog, control, body, show, go, scrolled } = manualOn(page);
  await show();
  assert.equal(await control("button", "Back").count(), 0);

  await go("link", "API reference");
  await dialog.getByText("On this page").tap();
  await go("link", "definePlugin");
  assert.equal(await control("button", "Open in the Workshop").count(), 0);
  await go("button", "Contents", "The manual");
  await go("link", "Cookbook");
  await go("link", "A whole game");
  const top = async (locator) => (await locator.boundingBox()).y;
  assert.ok(Math.abs(await top(control("heading", "A whole game")) - await top(body)) < 2);

  await control("link", "The engine").scrollIntoViewIfNeeded();
  const left = await scrolled();
  await go("link", "The engine", "Games");
  await page.goBack();
  await control("heading", "A whole game").waitFor();
  assert.equal(await scrolled(), left);
  assert.equal(new URL(page.url()).hash, "#workshop");

  await control("heading", "A whole game").locator("xpath=following::button")
    .filter({ hasText: "Open in the Workshop" }).first().tap();
  await dialog.waitFor({ state: "detached" });
  await page.locator(".cm-content", { hasText: "const FLOOR = 20;" }).waitFor();
  await show();
  assert.equal(await scrolled(), left);
});

browserTest("each page of the manual fits a phone, and passes axe either way up", async (rig) => {
  const found = [];
  for (const orientation of ["portrait", "landscape"]) {
    const { page, context } = await rig.phone({ orientation, sandbox: false });
    await page.goto(`${rig.site.url}#workshop`);
    const { control, article, body, show } = manualOn(page);
    await show();
    const titles = await article.getByRole("link").allTextContents();
    assert.ok(titles.length > 10);
    // What fits the narrow way fits the wide.
    for (const title of orientation === "portrait" ? titles : AUDITED) {
      await control("link", title).tap();
      await control("heading", "The manual").waitFor({ state: "detached" });
      const spill = await body.evaluate((page) => page.scrollWidth - page.clientWidth);
      if (spill > 0) found.push(`${title}, ${orientation}: ${spill} px too wide`);
      if (AUDITED.includes(title)) {
        const broken = await violationsOn(page, { within: ".manual:last-of-type", preload: false });
        found.push(...broken.map((rule) => `${title}, ${orientation}: ${rule}`));
      }
      await control("button", "Back").tap();
      await control("heading", "The manual").waitFor();
    }
    await context.close();
  }
  assert.deepEqual(found, []);
});
