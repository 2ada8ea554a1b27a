import assert from "node:assert/strict";
import { makeLink } from "../../site/formats/mod.ts";
import { browserTest } from "./harness.ts";
import { menuOn } from "./menu.ts";

const DRAWN = "dialog[open] img.picture:not(.placeholder)";

function linkTo(base: string, name: string, body: string): string {
  const source = `
    import { definePlugin } from "dino";
    import runner from "dino/runner";
    export default definePlugin({ name: "${name}", requires: [runner], ${body} });`;
  return makeLink({ guests: [{ file: `${name}.ts`, source }] }, base);
}

function hasMagenta(image: HTMLImageElement): boolean {
  const pen = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.naturalWidth, image.naturalHeight);
  return new Uint32Array(data.buffer).includes(0xffff00ff);
}

/** Notes when a worker that was sent steps is ended, and whether a guest is stored as hung. */
function watchPictureSandbox(): void {
  const { postMessage, terminate } = Worker.prototype;
  const { setItem } = Storage.prototype;
  const playing = new WeakSet();
  globalThis.markedAsHung = false;
  Worker.prototype.postMessage = function (...args) {
    if (JSON.stringify(args[0]).includes('"op":"step"')) playing.add(this);
    postMessage.apply(this, args);
  };
  Worker.prototype.terminate = function () {
    if (playing.has(this)) globalThis.drawing = "ended";
    terminate.call(this);
  };
  Storage.prototype.setItem = function (key, value) {
    globalThis.markedAsHung ||= key.endsWith("plugins/stalled") && value.includes("hang");
    setItem.call(this, key, value);
  };
}

browserTest("the built-in mods' cards have pictures without drawing any", async ({ phone }) => {
  const { page, open } = await phone({ sandbox: false });
  await open();
  await menuOn(page).showMix("Dino Run");
  const pictures = page.locator("dialog.mix img.picture");
  await page.locator("dialog.mix img.picture:not(.placeholder)").nth(10).waitFor();
  assert.equal(await page.locator("dialog.mix .placeholder").count(), 0);
  const urls = await pictures.evaluateAll((images) => images.map(({ src }) => src));
  assert.equal(new Set(urls).size, urls.length);

  for (const name of ["Double jump", "Coins"]) await menuOn(page).control("switch", name).tap();
  const insets = page.locator("dialog.mix .inset:not(.placeholder)");
  await insets.nth(1).waitFor();
  const shown = await insets.evaluateAll((images) => images.map(({ src }) => src));
  assert.equal(new Set(shown.filter((url) => urls.includes(url))).size, 2);
});

browserTest("a guest's picture is drawn once, and one that hangs goes quietly", async (rig) => {
  const { page } = await rig.phone({ pictures: true });
  const gem = linkTo(rig.site.url, "gem", `draw(_, __, pen) { pen.circle(150, 200, 12, "#f0f"); }`);
  await page.goto(gem);
  await page.locator(DRAWN).evaluate((image) => image.decode());
  assert.ok(await page.locator(DRAWN).evaluate(hasMagenta));

  // A new drawing could not get past this.
  await page.addInitScript(() => HTMLCanvasElement.prototype.toDataURL = () => "data:,");
  await page.goto("about:blank");
  await page.goto(gem);
  await page.locator(DRAWN).evaluate((image) => image.decode());
  assert.ok(await page.locator(DRAWN).evaluate(hasMagenta));

  await page.goto("about:blank");
  await page.addInitScript(watchPictureSandbox);
  await page.goto(linkTo(rig.site.url, "hang", "update(game) { while (game.tick > 30); }"));
  await page.waitForFunction(() => globalThis.drawing === "ended");
  await page.locator("dialog[open] .picture.placeholder").waitFor();
  assert.equal(await page.evaluate(() => globalThis.markedAsHung), false);
  assert.equal(await page.locator(".notice").count(), 0);
});
