import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { browserTest, keptOffline } from "./harness.ts";
import { menuOn, reads, saved } from "./menu.ts";
import { headless, JUMP, player } from "./player.ts";

const picture = (page) => page.locator("main > canvas").evaluate((canvas) => canvas.toDataURL());
const redrawn = (page, before) =>
  page.waitForFunction(
    (before) => document.querySelector("main > canvas").toDataURL() !== before,
    before,
    { polling: 50 },
  );

browserTest("a cosmetic mod keeps the run, a rule starts anew, and both are kept", async (rig) => {
  const { page, ...game } = await player(rig);
  const menu = menuOn(page);
  await game.start();
  await game.frames(40);
  await game.pause();
  const before = await picture(page);
  await menu.show("Mods");
  await menu.control("switch", "Scenery").tap();
  await redrawn(page, before);
  await menu.done();
  await game.resume();
  await game.frames(10);
  await game.played({}, 50);

  await menu.show("Mods");
  await menu.control("switch", "Pterodactyls").tap();
  await game.phase("start");
  assert.equal((await game.data()).tick, "0");
  await game.open();
  await menu.show("Mods");
  for (const [name, on] of Object.entries({ Scenery: false, Pterodactyls: false, Sound: true })) {
    assert.equal(await menu.control("switch", name).isChecked(), on, name);
  }
});

browserTest("other rules have records of their own, and clearing asks first", async (rig) => {
  const { page, ...game } = await player(rig);
  const menu = menuOn(page);
  const changes = [
    () => menu.show("Mods").then(() => menu.control("switch", "Pterodactyls").tap()),
    () => menu.show("Settings").then(() => menu.pick("Sprint")),
  ];
  await game.start();
  await game.crash();
  for (const change of changes) {
    await change();
    await game.phase("start");
    await menu.done();
    assert.equal(await page.locator(".best").textContent(), "");
    await game.start();
    await game.crash();
  }
  await menu.show("Records");
  const results = menu.dialog.getByRole("listitem");
  assert.equal(await menu.dialog.getByRole("article").count(), 3);
  const table = menu.dialog.getByRole("article", { name: "Sprint" });
  for (const [answer, left] of [["Keep them", 3], ["Clear for good", 2]]) {
    await table.getByRole("button", { name: "Clear…" }).tap();
    await table.getByRole("alert").waitFor();
    assert.equal(await results.count(), 3);
    await table.getByRole("button", { name: answer }).tap();
    await table.getByRole("alert").waitFor({ state: "detached" });
    assert.equal(await results.count(), left);
  }
  assert.ok(await menu.dialog.evaluate((dialog) => dialog.contains(document.activeElement)));
});

browserTest(
  "tuning is set by slider, key, text and file, and bad input is refused",
  async (rig) => {
    const { page, open } = await rig.phone();
    const menu = menuOn(page);
    await open();
    await menu.show("Tuning");
    const field = (name) => menu.dialog.getByRole("textbox", { name });
    const type = (name, text) => field(name).fill(text).then(() => field(name).press("Enter"));
    const tuned = async () => (await saved(page, "tuning"))?.runner;
    const upload = (name, buffer) =>
      menu.dialog.locator("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });

    const slider = menu.control("slider", "Gravity slider");
    await slider.press("ArrowRight");
    await reads(field("Gravity"), "1810");
    await slider.tap({ position: { x: 40, y: 12 } });
    assert.ok((await tuned()).gravity < 1800);
    await type("Gravity", "900");
    await type("Spawn min gap", "1,5");
    await reads(field("Spawn min gap"), "1.5");
    const mine = { gravity: 900, spawnMinGap: 1.5 };
    const refusals = {
      heavy: /heavy/,
      "-1": /50.*20000/,
      "1,800": /1800 or 1\.800/,
      "": /Gravity/,
    };
    for (const [text, message] of Object.entries(refusals)) {
      await type("Gravity", text);
      await menu.dialog.getByRole("alert").filter({ hasText: message }).waitFor();
      assert.deepEqual(await tuned(), mine);
    }

    const downloading = page.waitForEvent("download");
    await menu.control("button", "Export").tap();
    const download = await downloading;
    assert.equal(download.suggestedFilename(), "config.ini");
    await menu.control("button", "Reset").tap();
    await reads(field("Gravity"), "1800");
    assert.equal(await tuned(), undefined);
    assert.equal(await menu.dialog.getByRole("alert").count(), 0);

    await upload("config.ini", Buffer.from(await Deno.readFile(await download.path())));
    await reads(field("Gravity"), "900");
    await reads(field("Spawn min gap"), "1.5");
    const imported = await tuned();
    await upload("bad.ini", Buffer.from("gravity = 500\njumpVelocty = 700\n"));
    await menu.dialog.getByText(/nothing changed.*jumpVelocity/s).waitFor();
    assert.deepEqual(await tuned(), imported);

    const warning = menu.dialog.getByRole("status").getByText(/tallest/);
    assert.equal(await warning.count(), 0);
    await type("Jump velocity", "100");
    await warning.waitFor();
    await menu.done();
    await page.touchscreen.tap(270, 500);
    await page.locator("[data-phase=running]").waitFor();
  },
);

browserTest("a rebound key and swapped sides are kept, and a taken key is refused", async (rig) => {
  const { page, frames, ...game } = await player(rig);
  const menu = menuOn(page);
  await menu.show("Settings");
  const binding = menu.dialog.getByRole("button", { name: "jump, player 1" });
  for (const [key, message] of [["KeyS", /in use for duck/], ["KeyP", /kept for pause/]]) {
    await binding.tap();
    await page.keyboard.press(key);
    await menu.dialog.getByText(message).waitFor();
  }
  for (const key of ["Escape", "KeyJ"]) {
    await binding.tap();
    await page.keyboard.press(key);
  }
  await menu.control("button", "jump, player 1: J").waitFor();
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
    assert.equal(await page.locator(".notice").textContent(), "");
  }
});

browserTest("none of the menu is fetched before it is opened", async (rig) => {
  const { page, open, phase } = await rig.phone({ serviceWorkers: "block" });
  const bodies = [];
  page.on("response", (response) => bodies.push(response.text()));
  const signs = ["Clear for good", "Race a friend", "Reset keys", ".knob"];
  const fetched = async () => {
    const text = (await Promise.all(bodies)).join();
    return signs.filter((sign) => text.includes(sign));
  };
  await open();
  await page.keyboard.press("Space");
  await phase("running");
  await page.keyboard.press("KeyP");
  await phase("paused");
  assert.deepEqual(await fetched(), []);
  await menuOn(page).show("Games");
  assert.deepEqual(await fetched(), signs);
});
