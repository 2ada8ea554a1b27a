import assert from "node:assert/strict";
import decodeQR from "qr/decode.js";
import { loadPlugin } from "../../plugins/mod.ts";
import { browserTest, keptOffline } from "./harness.ts";
import { evaluate, friend, headless, SEED, TAILWIND } from "./share.ts";

async function pixelsOf(page) {
  const png = [...await page.screenshot()];
  const { data, ...size } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { buffer } = context.getImageData(0, 0, width, height).data;
    return { width, height, data: new Uint8Array(buffer).toBase64() };
  }, png);
  return { ...size, data: Uint8Array.fromBase64(data) };
}

browserTest(
  "a plugin shared by QR code is read, kept and played by a friend offline",
  async (rig) => {
    const sender = await friend(rig);
    await sender.own(TAILWIND);
    await sender.tools("Tailwind");
    await sender.menu.control("button", "Share").tap();
    await sender.sheet.getByRole("button", { name: "Copy link" }).tap();
    const { y, height } = await sender.sheet.getByText("Link copied.").boundingBox();
    assert.ok(y + height <= sender.page.viewportSize().height, "the news is in view");
    const link = decodeQR(await pixelsOf(sender.page));
    assert.equal(link, await sender.clipboard());
    assert.ok(link.startsWith(`${rig.site.url}#dino`), link);

    const reader = await friend(rig);
    await keptOffline(reader.page);
    await rig.site.stop();
    await reader.page.goto("about:blank");
    await reader.page.goto(link.replace("#", `?seed=${SEED}#`));
    for (const text of ["Tailwind", "A point for each tick.", "by The tests"]) {
      await reader.received.getByText(text).first().waitFor();
    }
    assert.equal(await reader.received.locator("pre").isVisible(), false);
    await reader.received.getByText("See the code").tap();
    assert.equal(await reader.received.locator("pre").innerText(), TAILWIND.source);
    await reader.keep();
    await reader.leave("Play");
    const expected = await headless([evaluate(TAILWIND)]);
    assert.notEqual(expected.score, (await headless([])).score);
    assert.deepEqual(await reader.playOut(), expected);

    await reader.open();
    assert.deepEqual(await reader.playOut(), expected, "it reopens on the mix");
    await reader.tools("Tailwind");
    assert.equal(await reader.menu.dialog.locator("pre").textContent(), TAILWIND.source);
    assert.deepEqual(rig.site.missing, []);
  },
  "/games/dino/",
);

browserTest("a link with no guest says what it changes, and is kept whole", async (rig) => {
  const { receive, received, answer, keep, leave, open, menu, playOut } = await friend(rig, {
    sandbox: false,
  });
  const setup = { tuning: { runner: { gravity: 1400 } }, seed: 11 };
  const builtIn = ["runner", "pterodactyls", "double-jump", "coins"];
  await receive({ guests: [], builtIn, ...setup });
  await received.getByRole("heading", { name: "Double jump + Coins" }).waitFor();
  const changes = await received.getByRole("listitem").locator("b").allTextContents();
  assert.deepEqual(changes, [
    "Double jump",
    "Coins",
    "Gravity: 1,400",
    "The same course each time",
  ]);
  assert.equal(await answer("Copy for the installed app").count(), 0);
  await keep();
  await leave("Close");

  await open();
  await menu.showMix("Double jump + Coins");
  await menu.play();
  assert.deepEqual(await playOut(), await headless(builtIn.slice(2).map(loadPlugin), setup));
});
