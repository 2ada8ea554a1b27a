import assert from "node:assert/strict";
import { makeLink } from "../../site/formats/share/mod.ts";
import { browserTest, keptOffline } from "./harness.ts";
import { menuOn, saved } from "./menu.ts";
import { headless, JUMP, player } from "./player.ts";
import { playLink } from "./share.ts";

const picture = (page) => page.locator("main > canvas").evaluate((canvas) => canvas.toDataURL());
const redrawn = (page, before) =>
  page.waitForFunction(
    (before) => document.querySelector("main > canvas").toDataURL() !== before,
    before,
    { polling: 50 },
  );

browserTest("a setting that is chosen in the daily course, a race or a link stays", async (rig) => {
  const { page, open } = await rig.phone({ sandbox: false });
  const menu = menuOn(page);
  const toggle = (name) => menu.control("switch", name);
  await open("#daily");
  await menu.show("Settings");
  await toggle("Sound").tap();
  await menu.control("slider", "Volume").press("ArrowLeft");
  await menu.pick("Reduced");
  await page.locator("html.reduced-motion").waitFor({ state: "attached" });

  await menu.showMix("Dino Run");
  await menu.control("button", /^Race a friend/).tap();
  await page.locator("dialog").first().waitFor({ state: "detached" });
  await menu.show("Settings");
  await toggle("Music").tap();
  await menu.done();

  await playLink(
    page,
    makeLink({ game: "runner", builtIn: ["runner", "coins"], guests: [] }, rig.site.url),
    "coins",
  );
  await menu.show("Settings");
  await menu.pick("Ninja");
  await menu.pick("Español");
  await page.locator("html[lang=es]").waitFor({ state: "attached" });
  await menu.pick("English");
  await menu.dialog.getByText("machine-made").waitFor();

  await open("?game=pong");
  await menu.show("Settings");
  for (const name of ["Sound", "Music"]) assert.equal(await toggle(name).isChecked(), false, name);
  for (const name of ["Reduced", "Ninja", "English"]) {
    assert.ok(await menu.control("radio", name).isChecked(), name);
  }
  assert.equal(await saved(page, "volume"), 0.65);
  await menu.pick("Full");
  await page.locator("html:not(.reduced-motion)").waitFor({ state: "attached" });
});

browserTest("a rebound key and swapped sides are kept, and a taken key is refused", async (rig) => {
  const { page, frames, ...game } = await player(rig);
  const menu = menuOn(page);
  const binding = menu.dialog.getByRole("button", { name: "Jump, player 1" });
  await menu.show("Settings");
  assert.equal(await binding.count(), 0, "a phone shows no keys until one has been pressed");
  await menu.done();
  await page.keyboard.press("KeyQ");
  await menu.show("Settings");
  for (const [key, message] of [["KeyS", /in use for Duck/], ["KeyP", /kept for pause/]]) {
    await binding.tap();
    await page.keyboard.press(key);
    await menu.dialog.getByText(message).waitFor();
  }
  for (const key of ["Escape", "KeyJ"]) {
    await binding.tap();
    await page.keyboard.press(key);
  }
  await menu.control("button", "Jump, player 1: J").waitFor();
  await menu.pick("Right");

  await game.open();
  await game.start();
  assert.ok((await game.duckZone())[0] > page.viewportSize().width / 2);
  await page.keyboard.down("KeyW");
  await frames(5);
  await page.keyboard.down("KeyJ");
  await frames(5);
  await game.played({ 5: JUMP }, 10);
});

browserTest("a skin changes in a pause, and is the first thing seen on return", async (rig) => {
  const { page, context, ...game } = await player(rig);
  const menu = menuOn(page);
  await game.start();
  await game.frames(40);
  await game.pause();
  const before = await picture(page);
  await menu.show("Settings");
  await menu.pick("Ninja");
  await redrawn(page, before);
  await menu.done();
  await game.resume();
  await game.crash();
  await game.matches(headless());

  // Notes each colour that fills the screen's canvas, from the page's very first script.
  await context.addInitScript(() => {
    const { fillRect } = CanvasRenderingContext2D.prototype;
    globalThis.fills = [];
    CanvasRenderingContext2D.prototype.fillRect = function (...box) {
      if (this.canvas.isConnected) fills.push(this.fillStyle);
      fillRect.apply(this, box);
    };
  });
  const fillsOnOpening = () => game.open().then(() => page.evaluate(() => fills));
  const ninja = await fillsOnOpening();
  await menu.show("Settings");
  await menu.pick("Desert");
  const plain = await fillsOnOpening();
  assert.notEqual(ninja[0], plain[0]);
});

browserTest("each game has its sound and each skin offline, after one visit", async (rig) => {
  const { page, context, open, phase } = await rig.phone();
  const menu = menuOn(page);
  await context.addInitScript(() => {
    for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
      const { start } = prototype;
      prototype.start = function (...when) {
        globalThis.heard = true;
        start.apply(this, when);
      };
    }
  });
  await open();
  await keptOffline(page);
  await rig.site.stop();
  for (const game of ["runner", "pong"]) {
    await open(`?game=${game}&seed=3`);
    await menu.show("Settings");
    const pictures = new Set();
    for (const skin of ["Ninja", "Classic", "High contrast", "Desert"]) {
      const before = await picture(page);
      await menu.control("group", "Skin").getByText(skin, { exact: true }).tap();
      await redrawn(page, before);
      pictures.add(await picture(page));
    }
    assert.equal(pictures.size, 4);
    await menu.done();
    await page.touchscreen.tap(270, 600);
    await phase("running");
    await page.waitForFunction(() => globalThis.heard);
    assert.equal(await page.locator(".notice.problem").count(), 0);
  }
});

browserTest("on AZERTY, M mutes and a rebound A is called A", async (rig) => {
  const { page, open } = await player(rig, { sandbox: false });
  const menu = menuOn(page);
  await page.locator("body").dispatchEvent("keydown", { code: "KeyM", key: "," });
  assert.equal(await saved(page, "muted"), undefined);
  await page.locator("body").dispatchEvent("keydown", { code: "Semicolon", key: "m" });
  assert.equal(await saved(page, "muted"), true);

  await menu.show("Settings");
  const binding = menu.dialog.getByRole("button", { name: "Jump, player 1" });
  await binding.tap();
  await menu.control("button", "Jump, player 1: Press a key").dispatchEvent("keydown", {
    code: "KeyQ",
    key: "a",
  });
  await menu.control("button", "Jump, player 1: A").waitFor();
  await open();
  await page.getByText("jump: A / Up").waitFor({ state: "attached" });
});
