import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { makeLink } from "../../site/formats/share/mod.ts";
import { browserTest } from "./harness.ts";
import { menuOn, reads, saved } from "./menu.ts";
import { player } from "./player.ts";
import { playLink } from "./share.ts";

const picture = (page) => page.locator("main > canvas").evaluate((canvas) => canvas.toDataURL());
const redrawn = (page, before) =>
  page.waitForFunction(
    (before) => document.querySelector("main > canvas").toDataURL() !== before,
    before,
    { polling: 50 },
  );
const store = (page, values) =>
  page.evaluate((values) => {
    for (const [key, value] of Object.entries(values)) {
      localStorage.setItem(`dino-arcade/${key}`, JSON.stringify({ version: 1, value }));
    }
  }, values);

browserTest("a cosmetic mod keeps the run, a rule starts anew, and both are kept", async (rig) => {
  const { page, ...game } = await player(rig, { sandbox: false });
  const menu = menuOn(page);
  await game.start();
  await game.frames(40);
  await game.pause();
  const before = await picture(page);
  await menu.showMix("Dino Run");
  await menu.control("switch", "Scenery").tap();
  await menu.dialog.getByText("Saved in Your mixes.").waitFor();
  await menu.done();
  await redrawn(page, before);
  await game.resume();
  await game.frames(10);
  await game.played({}, 50);

  await menu.showMix("Dino Run remix");
  await menu.control("switch", "Pterodactyls").tap();
  await game.phase("start");
  assert.equal((await game.data()).tick, "0");
  await menu.control("button", "Rename").tap();
  await menu.control("textbox", "Name").fill("<b>Bare</b>");
  await page.keyboard.press("Enter");
  await menu.control("heading", "<b>Bare</b>").waitFor();

  await game.open();
  await menu.show("Play");
  assert.equal(await menu.control("button", "<b>Bare</b>").getAttribute("aria-current"), "true");
  for (const [mix, on] of Object.entries({ "Dino Run": true, "<b>Bare</b>": false })) {
    await menu.showMix(mix);
    for (const name of ["Scenery", "Pterodactyls"]) {
      assert.equal(await menu.control("switch", name).isChecked(), on, `${name} in ${mix}`);
    }
    await menu.control("button", on ? "Back" : "Delete").tap();
  }
  await menu.control("button", "<b>Bare</b>").waitFor({ state: "detached" });
  await menu.control("button", "Undo").tap();
  await menu.control("button", "<b>Bare</b>").waitFor();
});

browserTest("Snow day gives the usual skin back, and no choice is thrown away", async (rig) => {
  const { page, ...game } = await player(rig, { sandbox: false });
  const menu = menuOn(page);
  const plugin = (name) => page.locator(`[data-plugins~=${name}]`);
  await store(page, { "settings/skin": "ninja" });
  await game.open();
  const ninja = await picture(page);
  await menu.showMix("Dino Run");
  await menu.control("switch", "Snow day").tap();
  await redrawn(page, ninja);
  const snow = await picture(page);
  await menu.control("switch", "Snow day").tap();
  await redrawn(page, snow);
  assert.equal(await picture(page), ninja);
  assert.equal(await saved(page, "skin"), "ninja");
  await menu.control("button", "Back").tap();

  await menu.control("button", "Run today's course").tap();
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Change", exact: true }).tap();
  await menu.control("button", "Make a copy").tap();
  await menu.control("switch", "Shield").tap();
  await menu.play();
  await plugin("shield").waitFor();

  await playLink(page, makeLink({ guests: [], builtIn: ["runner", "coins"] }, ""), "coins");
  await menu.showMix("Coins");
  await menu.control("button", "Keep").tap();
  await menu.control("button", "Back").tap();
  await game.open();
  await menu.show("Play");
  for (const name of ["Coins", "Daily course (copy)"]) {
    await menu.control("group", "Your mixes").getByRole("button", { name }).waitFor();
  }
});

browserTest("each set of rules has its records, and a cleared one cannot be raced", async (rig) => {
  const { page, ...game } = await player(rig, { sandbox: false });
  const menu = menuOn(page);
  const results = menu.dialog.locator(".results > li");
  await game.start();
  await game.crash();
  await menu.showMix("Dino Run");
  await menu.pick("Sprint");
  await menu.control("button", "Records").tap();
  await menu.dialog.getByText("No records yet").waitFor();
  await menu.play();
  await game.start();
  await game.crash();
  await game.frames(60);
  const race = page.getByRole("button", { name: "Race your best" });
  await race.waitFor();

  await menu.showMix("Dino Run");
  await menu.control("button", "Records").tap();
  await menu.control("button", "Clear").tap();
  await menu.control("button", "Cancel").tap();
  await menu.control("button", "Watch best").waitFor();
  assert.equal(await results.count(), 1);
  await menu.control("button", "Clear").tap();
  await menu.control("button", "Clear for good").tap();
  await menu.dialog.getByText("No records yet").waitFor();
  assert.ok(await menu.dialog.evaluate((dialog) => dialog.contains(document.activeElement)));
  await menu.done();
  assert.equal(await race.count(), 0);

  // A race that is already on the stage goes with its record.
  await menu.showMix("Dino Run");
  await menu.pick("Classic");
  await menu.control("button", "Records").tap();
  await menu.control("button", "Race your best").tap();
  await page.locator("dialog").first().waitFor({ state: "detached" });
  const ghost = page.locator("main").getByText(/^Ghost \d+$/);
  await ghost.waitFor({ state: "attached" });
  await menu.show("Play");
  await menu.control("button", "All records").tap();
  await menu.dialog.getByText("Dino Run · Classic").tap();
  await menu.control("button", "Clear").tap();
  await menu.control("button", "Clear for good").tap();
  await ghost.waitFor({ state: "detached" });
});

browserTest(
  "each released table is in reach, in plain words, with a loss as a loss",
  async (rig) => {
    const { page, open } = await rig.phone({ sandbox: false });
    const menu = menuOn(page);
    const value = [{ score: 0, detail: "7-0. Longest streak 1", at: 0, revisions: {} }];
    const keys = Array.from(
      { length: 21 },
      (_, n) => `records/pong batWidth=${100 + n} level=easy mode=computer`,
    );
    await open();
    await store(page, Object.fromEntries(keys.map((key) => [key, value])));
    await menu.show("Play");
    await menu.control("button", "All records").tap();
    await menu.control("button", "Show more").tap();
    await menu.dialog.getByText("Bat width: 120").tap();
    await menu.dialog.getByText("Lost 0–7").waitFor();
    assert.equal(await menu.dialog.getByText("Dino Pong · Easy").count(), keys.length);
    assert.doesNotMatch(await menu.dialog.innerText(), /=|batWidth/);
  },
);

/** The Tuning of a game's plain mix. */
async function tuning(rig, name: string) {
  const phone = await rig.phone({ sandbox: false });
  const { page } = phone;
  const menu = menuOn(page);
  await phone.open();
  await menu.showMix(name);
  await menu.control("button", "Tuning").tap();
  const field = (name) => menu.control("textbox", new RegExp(`^${name}`));
  const file = menu.dialog.locator("[type=file]");
  return {
    ...phone,
    menu,
    field,
    type: (name, text) => field(name).fill(text).then(() => field(name).press("Enter")),
    upload: (name, text) =>
      file.setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) }),
    /** What the player's own mixes have stored. */
    stored: () =>
      page.evaluate(() =>
        Object.keys(localStorage).filter((key) => key.startsWith("dino-arcade/mixes/"))
          .map((key) => JSON.parse(localStorage[key]).value.tuning)
      ),
  };
}

browserTest("tuning is set by slider, key, text and file, but not by a scroll", async (rig) => {
  const { page, fingers, menu, field, type, upload, stored } = await tuning(rig, "Dino Run");
  const slider = menu.control("slider", "Gravity slider");
  async function swipe(startShare: number, dx: number, dy: number) {
    await slider.evaluate((slider) => slider.scrollIntoView({ block: "center" }));
    const box = await slider.boundingBox();
    const [x, y] = [box.x + box.width * startShare, box.y + box.height / 2];
    await fingers.down(1, x, y);
    // The last move is to the same place, so that the page is not flung.
    for (const part of [0.1, 0.4, 0.7, 1, 1]) await fingers.move(1, x + dx * part, y + dy * part);
    await fingers.up(1);
  }
  await swipe(0.5, -100, 4);
  await menu.control("button", "Reset Gravity").waitFor();
  assert.ok((await stored())[0].runner.gravity < 1800);
  await menu.control("button", "Undo").tap();
  await reads(field("Gravity"), "1800");
  await swipe(0.9, 20, -120);
  await swipe(0.5, -20, 120);
  assert.deepEqual(await stored(), []);

  await slider.press("ArrowRight");
  await reads(field("Gravity"), "1810");
  await menu.control("button", "Reset Gravity").tap();
  await reads(field("Gravity"), "1800");
  await type("Gravity", "900");
  await type("Shortest gap", "1,5");
  await reads(field("Shortest gap"), "1.5");
  const mine = [{ runner: { gravity: 900, spawnMinGap: 1.5 } }];
  const refusals = {
    heavy: /a number/,
    "1,800": /1800 or 1\.800/,
    "-1": /50.*20000/,
    "": /Gravity/,
  };
  for (const [text, message] of Object.entries(refusals)) {
    await type("Gravity", text);
    await menu.dialog.getByRole("alert").filter({ hasText: message }).waitFor();
    assert.deepEqual(await stored(), mine);
  }

  await menu.dialog.getByText("Tuning as a file").tap();
  const downloading = page.waitForEvent("download");
  await menu.control("button", "Export").tap();
  const download = await downloading;
  assert.equal(download.suggestedFilename(), "config.ini");
  await menu.control("button", "Reset all").tap();
  await reads(field("Gravity"), "1800");
  assert.deepEqual(await stored(), []);
  assert.equal(await menu.dialog.getByRole("alert").count(), 0);

  await upload("config.ini", await Deno.readFile(await download.path()));
  await reads(field("Gravity"), "900");
  await upload("bad.ini", "gravity = 500\njumpVelocty = 700\n");
  await menu.dialog.getByText(/nothing changed.*jumpVelocity/s).waitFor();
  assert.deepEqual(await stored(), mine);

  const warning = menu.dialog.getByRole("status").getByText(/tallest/);
  assert.equal(await warning.count(), 0);
  await type("Jump power", "100");
  await warning.waitFor();
  await menu.play();
  await page.touchscreen.tap(270, 500);
  await page.locator("[data-phase=running]").waitFor();
});

browserTest("the mode that shows is the one that plays, and Reset leaves it", async (rig) => {
  const { menu, field, type, upload, stored } = await tuning(rig, "Dino Pong");
  const chosen = (name) => menu.dialog.getByRole("radio", { name, checked: true }).waitFor();
  await menu.pick("Hard");
  await type("Bat width", "120");
  await menu.control("button", "Reset all").tap();
  await reads(field("Bat width"), "88");
  await chosen("Hard");
  assert.equal(await menu.dialog.locator(".knobs [type=radio]").count(), 0);

  await upload("config.ini", "mode = two-players\nlevel = normal\nbatWidth = 99");
  await chosen("Two players");
  assert.deepEqual(await stored(), [{ pong: { batWidth: 99 } }]);
  await menu.control("button", "Reset all").tap();
  await reads(field("Bat width"), "88");
  await chosen("Two players");
});

browserTest("none of the menu is fetched before it is opened", async (rig) => {
  const { page, open, phase } = await rig.phone({ serviceWorkers: "block" });
  const bodies = [];
  page.on("response", (response) => bodies.push(response.text()));
  const signs = ["Clear for good", "Reset all", "Your mixes", ".knob"];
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
  await menuOn(page).showMix("Dino Run");
  assert.deepEqual(await fetched(), signs);
});
