import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { violationsOn } from "./axe.ts";
import { boardOn } from "./board.ts";
import { browserTest } from "./harness.ts";
import { write } from "./preview.ts";

const GAME = `import { defineMap, definePlugin, defineSprite } from "dino";
import { findTiles } from "dino/tiles";
const level = defineMap({
  size: 16,
  tiles: { "#": { look: "ink", solid: true }, P: { marker: true } },
  rows: \`
    P...
    ....\`,
});
const dot = defineSprite({
  palette: { k: "ink", o: "accent" },
  pixels: \`
    oooo
    o..o\`,
});
export default definePlugin({
  name: "dot",
  field: { w: 64, h: 32 },
  state: () => ({ startsAt: findTiles(level, "P")[0].x + 7000 }),
  draw: (_game, _state, pen) => void pen.map(level),
});`;

browserTest("a sprite is drawn and a map painted by touch, straight into the text", async (rig) => {
  const { page, fingers } = await rig.phone({ checks: false });
  await page.goto(new URL("#workshop", rig.site.url).href);
  await write(page, GAME);
  const panel = page.locator(".asset-panel");
  const board = panel.getByRole("application");
  const press = (name, within = panel) => within.getByRole("button", { name, exact: true }).tap();
  const text = async () => (await page.locator(".cm-line").allTextContents()).join("\n");
  const has = async (part) => assert.ok((await text()).includes(part), await text());
  const audit = async () =>
    assert.deepEqual(await violationsOn(page, { within: ".code-pane", preload: false }), []);
  const { middleOf: cell, stroke } = boardOn({ page, fingers }, { w: 4, h: 2 });

  await page.keyboard.press("ControlOrMeta+Home");
  await audit();
  await press("Edit the sprite", page);
  await stroke([0, 0], [2, 0]);
  await has("    kkko\n    o..o`");

  // A pinch draws nothing.
  await fingers.down(1, ...await cell(1, 1));
  await fingers.down(2, ...await cell(2, 1));
  await fingers.move(2, ...await cell(3, 1));
  await fingers.up(2);
  await fingers.up(1);
  await press("Undo");
  assert.equal(await text(), GAME);
  await press("Redo");

  await press("Add colour");
  await audit();
  await panel.getByLabel("Any colour").fill("#ff0000");
  await page.goBack();
  await panel.locator(".grid-drawer").waitFor({ state: "detached" });
  for (const key of ["ArrowDown", "Space"]) await board.press(key);
  await has('"accent", a: "#ff0000" }');
  await has("    kkko\n    a..o`");

  await press("Add an empty frame");
  await audit();
  await press("More");
  const choose = (name, buffer) =>
    panel.getByLabel("Import a picture").setInputFiles({ name, mimeType: "image/png", buffer });
  await choose("notes.png", Buffer.from("not a picture"));
  await panel.getByText("Cannot read notes.png as a picture").waitFor();
  await audit();
  const red = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 80, height: 40 });
    Object.assign(canvas.getContext("2d"), { fillStyle: "red" }).fillRect(0, 0, 40, 40);
    return canvas.toDataURL().split(",")[1];
  });
  await choose("red.png", Buffer.from(red, "base64"));
  await panel.locator(".grid-drawer").waitFor({ state: "detached" });
  await has("      aa..\n      aa..`");
  await page.goBack();
  await panel.waitFor({ state: "detached" });

  await press("Edit the map", page);
  await press("Add a tile");
  await audit();
  await press("dot");
  await press("Fill");
  await page.touchscreen.tap(...await cell(3, 1));
  await has("    Pddd\n    dddd`");
  await press("Erase");
  await page.touchscreen.tap(...await cell(2, 0));
  await press("Play here");
  await page.touchscreen.tap(...await cell(2, 0));
  await audit();
  await page.reload({ waitUntil: "commit" });
  await page.locator(".cm-line", { hasText: "const dot" }).waitFor();
  await has("      aa..\n      aa..`");
  await has("    Pd.d\n    dddd`");

  await press("Edit the map", page);
  await press("Play here");
  await page.touchscreen.tap(...await cell(2, 0));
  await press("Done");
  await press("State", page);
  await page.locator(".preview-pane").getByText("7032").waitFor();

  await write(page, GAME.replace("o..o", "o.o"));
  await press("Edit the sprite", page);
  await panel.getByText("row 2 has 3 pixels, not 4").waitFor();
  await press("Back to the code");
  await press("Add", page);
  await press("Map", page);
  await panel.getByRole("heading", { name: "level2" }).waitFor();
});

browserTest("a size or a colour that is half entered outlasts a redraw", async (rig) => {
  const { page } = await rig.phone({ checks: false });
  await page.goto(new URL("#workshop", rig.site.url).href);
  await write(page, GAME);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const line = (hasText) => page.locator(".cm-line", { hasText });
  // An iPhone leaves the focus in a field when a button is tapped.
  const pressWithoutFocus = (name) =>
    page.locator(".asset-panel").locator(button(name)).dispatchEvent("click");

  await page.keyboard.press("ControlOrMeta+Home");
  await button("Edit the sprite").tap();
  await button("More").tap();
  const width = page.getByRole("textbox", { name: "Width" });
  await width.fill("6");
  await pressWithoutFocus("Taller");
  await line("....`").nth(1).waitFor({ state: "attached" });
  assert.equal(await width.inputValue(), "6");
  await width.press("Enter");
  await line("oooo..").waitFor({ state: "attached" });

  await width.fill("0");
  await width.press("Enter");
  await page.getByRole("alert").getByText("It can be from 1 to").waitFor();
  assert.equal(await width.inputValue(), "6");
  await page.goBack();

  await button("Add colour").tap();
  const picker = page.getByLabel("Any colour");
  await picker.evaluate((input) => {
    input.value = "#ff0000";
    input.dispatchEvent(new Event("input"));
  });
  await pressWithoutFocus("Undo");
  await line("oooo..").waitFor({ state: "detached" });
  await picker.dispatchEvent("change");
  await line('"#ff0000"').waitFor({ state: "attached" });
});
