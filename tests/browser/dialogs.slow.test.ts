import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserTest, keptOffline, SCREENS } from "./harness.ts";
import { friend, TAILWIND } from "./share.ts";

/** Where these are, in a frame in which the dialog has this text for its notice and is still. */
async function places(page: Page, selector: string, notice = "") {
  const found = await page.waitForFunction(([selector, notice]) => {
    const dialog = document.querySelector("dialog");
    if ((dialog.querySelector(".notice p")?.textContent ?? "") !== notice) return;
    if (dialog.getAnimations().length) return;
    return [...dialog.querySelectorAll(selector)].map((it) => it.getBoundingClientRect().toJSON());
  }, [selector, notice]);
  const boxes = await found.jsonValue();
  assert.ok(boxes.length > 1, selector);
  return boxes;
}

for (const orientation of Object.keys(SCREENS)) {
  browserTest(`news moves nothing under a finger, in ${orientation}`, async (rig) => {
    const { page, receive, answer } = await friend(rig, { orientation });
    await receive({ guests: [TAILWIND] });
    const before = await places(page, "button, summary");

    await answer("Play").hover();
    await page.mouse.down();
    const [withNews] = await Promise.all([
      places(page, "button, summary", "Ready to play offline."),
      keptOffline(page),
    ]);
    assert.deepEqual(withNews, before);
    await page.mouse.up();
    await page.locator("body:not(:has(dialog)) [data-plugins~=tailwind]").waitFor();
  });

  browserTest(`a problem moves no footer or tab, in ${orientation}`, async (rig) => {
    const { page, receive, menu, leave } = await friend(rig, { orientation });
    async function staysPut(selector: string) {
      const before = await places(page, selector);
      await page.evaluate(() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([], "empty.ts"));
        dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
      });
      const problem = await page.locator("dialog .notice.problem p").textContent();
      assert.deepEqual(await places(page, selector, problem), before);
      await menu.control("button", "OK").tap();
    }

    await receive({ guests: [TAILWIND] });
    await staysPut(".frame-foot button");
    await leave("Close");
    await menu.show("Settings");
    await staysPut(".tabs button");
  });
}

browserTest("a tap outside closes a sheet, and a drag that ends there does not", async (rig) => {
  const { page, menu } = await friend(rig, { sandbox: false });
  await menu.show("Discover");
  await menu.control("button", "Paste a link").tap();
  const sheet = page.getByRole("dialog", { name: "Paste a link" });
  await sheet.getByRole("textbox").fill("half a link");

  await sheet.getByRole("heading").hover();
  await page.mouse.down();
  await page.mouse.move(100, 20);
  await page.mouse.up();
  assert.equal(await sheet.count(), 1);

  await page.touchscreen.tap(100, 20);
  await sheet.waitFor({ state: "detached" });
});
