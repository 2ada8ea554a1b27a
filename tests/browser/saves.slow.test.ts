import assert from "node:assert/strict";
import { browserTest } from "./harness.ts";
import { menuOn } from "./menu.ts";
import { reach, write } from "./preview.ts";
import { playRegular, regularIn, regularLink, regularSource, startRegular } from "./regular.ts";

browserTest("a save outlasts the page and an update, until it is reset", async ({ phone }) => {
  const { page, open } = await phone();
  const menu = menuOn(page);
  async function receive(manifest: string, button?: string, done?: string) {
    await page.goto("about:blank");
    await open(regularLink(manifest));
    if (button) {
      await menu.control("button", button).tap();
      await menu.control("button", done).waitFor();
    }
    await menu.play();
  }

  await receive('author: "Ana", version: "1",', "Keep", "Kept");
  assert.equal(await playRegular(page), 1);

  // A page that is closing gets no more answers from its sandbox.
  await open();
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      if (globalThis.isClosing) return;
      // One batch is out at a time, so the one that asked for the saves has been answered.
      globalThis.hasAnswer ||= globalThis.hasAsked;
      globalThis.hasAsked ||= JSON.stringify(message).includes('"op":"saves"');
      postMessage.apply(this, message);
    };
  });
  await startRegular(page);
  await page.waitForFunction(() => globalThis.hasAnswer);
  await page.evaluate(() => {
    globalThis.isClosing = true;
    dispatchEvent(new Event("pagehide"));
  });
  await open();
  assert.equal(await playRegular(page), 3);

  await receive('author: "Bo", version: "9",');
  assert.equal(await playRegular(page), 1, "another's plugin of the same name starts afresh");

  await receive('author: "Ana", version: "2",', "Update", "Updated");
  assert.equal(await playRegular(page), 4);

  // The run that is paused under the menu must not bring the save back.
  await open();
  await startRegular(page);
  await page.keyboard.press("KeyP");
  await menu.show("Play");
  await page.locator(".mix-card:has([aria-current=true])").tap();
  await menu.control("button", "Reset…").tap();
  await menu.control("button", "Reset progress").tap();
  await regularIn(page, "start").waitFor({ state: "attached" });
  await menu.play();
  assert.equal(await playRegular(page), 1);
});

browserTest("a draft's save outlasts an edit, and its preview leaves it alone", async (rig) => {
  const { page } = await rig.phone({ checks: false });
  for (const run of [1, 2]) {
    await page.goto("about:blank");
    await page.goto(`${rig.site.url}#workshop`);
    await write(page, regularSource(`version: "${run}",`, `Take ${run}`));
    await reach(page, 1);
    await page.locator(".workshop-bar").getByRole("button", { name: "Play" }).tap();
    await page.locator("dialog").first().waitFor({ state: "detached" });
    // Until it has launched, the start card is still the last version's.
    await page.getByRole("heading", { name: `Take ${run}` }).waitFor();
    assert.equal(await playRegular(page), run);
  }
});
