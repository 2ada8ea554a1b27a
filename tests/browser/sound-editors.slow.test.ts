import assert from "node:assert/strict";
import { violationsOn } from "./axe.ts";
import { browserTest } from "./harness.ts";

const SOURCE = `import { defineSong, defineSound } from "dino";
const size = 3, colour = "hero";
const ding = defineSound({ pitch: 440 });
const tune = defineSong({ bpm: 240, tracks: [{ sound: ding, notes: "C5 . . . . . . ." }] });`;

/** Notes the length of each voice that starts, in milliseconds. */
function eavesdrop() {
  globalThis.started = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    started.push(Math.round(this.buffer.duration * 1000));
    start.call(this, ...times);
  };
}

browserTest("a thumb changes a number, a colour, a sound and a song", async (rig) => {
  const { page, fingers } = await rig.phone({ sandbox: false });
  await page.addInitScript(eavesdrop);
  await page.goto(new URL("#workshop", rig.site.url).href);
  const code = page.locator(".cm-content");
  await code.focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(SOURCE);

  const text = async () => (await code.locator(".cm-line").allTextContents()).join("\n");
  const button = (name) => page.getByRole("button", { name, exact: true }).last();
  const heard = (count) => page.waitForFunction((count) => started.length >= count, count);
  const audit = async (within) =>
    assert.deepEqual(await violationsOn(page, { within, preload: false }), []);
  async function drag(target, across, down = 0) {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    const at = (share) => [x + width / 2 + across * share, y + height / 2 + down * share];
    await fingers.down(1, ...at(0));
    for (const share of [0.4, 0.7, 1]) await fingers.move(1, ...at(share));
    await fingers.up(1);
  }

  const number = code.locator(".draggable-number").first();
  await drag(number, 20, 60);
  assert.equal(await text(), SOURCE, "a scroll changes nothing");
  await drag(number, -85);
  assert.match(await text(), /size = -2,/);
  await button("Undo").tap();
  assert.equal(await text(), SOURCE, "a drag is one step");
  const { x, y } = await number.boundingBox();
  await page.mouse.move(x + 1, y + 8);
  await page.mouse.down();
  await page.mouse.move(x + 80, y + 8, { steps: 3 });
  await page.mouse.up();
  assert.equal(await text(), SOURCE, "a mouse selects");
  await code.locator(".draggable-number", { hasText: "440" }).tap();
  await drag(page.getByText("Drag here to change"), 68);
  await button("Increase").tap();
  assert.match(await text(), /pitch: 481 /);
  await audit(".code-editor");

  await button("Change the colour hero").tap();
  await page.getByRole("radio", { name: "leaf" }).tap();
  assert.match(await text(), /colour = "leaf"/);
  await page.getByRole("slider", { name: "Hue" }).press("ArrowRight");
  assert.match(await text(), /colour = "#[\da-f]{6}"/);
  await audit("dialog.colour");
  await button("Done").tap();
  await button("Undo").tap();
  assert.match(await text(), /colour = "hero"/);

  await button("Edit the sound").tap();
  await button("Laser").tap();
  await heard(1);
  const laser = await text();
  assert.match(laser, /pitch: \d+, wave: "saw", slide: 0\.\d+/);
  await drag(page.locator(".slider-row", { hasText: "Volume" }).locator(".slider"), 60);
  assert.notEqual(await text(), laser);
  await page.locator(".asset-head").getByRole("button", { name: "Undo" }).tap();
  assert.equal(await text(), laser);
  await audit(".asset-panel");
  await button("Done").tap();

  await button("Edit the song").tap();
  await button("Play the song").tap();
  await page.locator(".playhead").waitFor();
  await button("D5, step 2").tap();
  const { width } = await button("E5, step 4").boundingBox();
  await drag(button("E5, step 4"), 2 * width);
  await button("C5, step 1").tap();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  assert.match(await text(), /notes: "A4 D5 \. E5 - - \. \."/);
  await page.waitForFunction(() => started.some((ms) => ms > 390), null);
  await audit(".asset-panel");
  await button("Add a track").tap();
  await button("Voice").tap();
  await page.getByRole("radio", { name: "Bass" }).tap();
  assert.match(await text(), /sound: defineSound\(\{ wave: "triangle"/);
  await audit(".asset-panel");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await button("Play the song").waitFor();
});
