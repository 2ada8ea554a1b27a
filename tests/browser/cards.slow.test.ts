/** What lies over the game: cards, hints and buttons. And what becomes of a run that is left. */
import assert from "node:assert/strict";
import { makeReplayLink, readReplayLink } from "../../site/formats/share/mod.ts";
import { verifyReplay } from "../../site/session/mod.ts";
import { builtApp } from "../built-app.ts";
import { anotherBuild } from "./another-build.ts";
import { browserTest, keptOffline } from "./harness.ts";
import { menuOn } from "./menu.ts";
import { headless, JUMP, player } from "./player.ts";
import { follow, friend, guest } from "./share.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const shown = (page, text) => page.getByText(text, { exact: true }).waitFor({ state: "attached" });
const stored = (page, key) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(`dino-arcade/${key}`))?.value, key);
const RULES = "runner,pterodactyls";

browserTest("a first run teaches each control until it is used, and only once", async (rig) => {
  const { page, fingers, field, frames, ...game } = await player(rig, { sandbox: false });
  await game.start();
  const steps = [
    ["Tap to jump", field, 2],
    ["Hold to jump higher", field, 15],
    ["Hold DUCK to get under things", await game.duckZone(), 2],
  ];
  for (const [hint, place, ticks] of steps) {
    await page.getByText(hint).waitFor();
    await fingers.down(1, ...place);
    await frames(ticks);
    await fingers.up(1);
    await frames(2);
  }
  await page.locator(".hint").waitFor({ state: "hidden" });
  await game.open();
  await game.start();
  assert.equal(await page.locator(".hint").textContent(), "");

  await page.goto(`${rig.site.url}?game=pong`);
  await page.locator("main.ready").waitFor();
  await shown(page, "Wall");
  await fingers.down(1, 195, 720);
  await page.getByText("Drag left and right to move").waitFor();
  for (const x of [180, 80]) {
    await fingers.move(1, x, 720);
    await frames(2);
  }
  await page.locator(".hint").waitFor({ state: "hidden" });
});

browserTest("at a crash no button is near the thumbs, and Play starts afresh", async (rig) => {
  const { page, frames, ...game } = await player(rig, { sandbox: false });
  await game.start();
  await game.crash();
  await frames(31);
  for (const [width, height] of [[320, 568], [844, 390], [568, 320], [390, 844]]) {
    await page.setViewportSize({ width, height });
    // The thumbs have the whole width, so this holds with the sides swapped too.
    for (const each of await page.locator("main .button:visible").all()) {
      const box = await each.boundingBox();
      assert.ok(box.y + box.height <= height / 2, `${await each.textContent()} at ${width} px`);
    }
  }

  await button(page, "Change").tap();
  await page.locator("dialog.mix").waitFor();
  await menuOn(page).play();
  await game.phase("start");
  await shown(page, "DINO RUN");
  await shown(page, "Classic");
});

browserTest("a paused run above the best is a record, however it is left", async (rig) => {
  const { page, frames, ...game } = await player(rig, { sandbox: false });
  const menu = menuOn(page);
  const scores = async () => (await stored(page, `records/${RULES}`)).map(({ score }) => score);
  async function pauseAt(ticks) {
    await game.phase("start");
    await game.start();
    await frames(ticks);
    await game.pause();
  }
  async function pick(mode) {
    await menu.showMix("Dino Run");
    await menu.pick(mode);
    await menu.play();
  }
  const restart = () => button(page, "Restart").tap();
  const ways = [restart, game.open, () => pick("Sprint").then(() => pick("Classic"))];

  const expected = [];
  for (const [index, leave] of ways.entries()) {
    const ticks = 40 * (index + 1);
    await pauseAt(ticks);
    await leave();
    expected.unshift(headless({}, ticks).score);
    await shown(page, `Best ${expected[0]}`);
    const { replay } = await stored(page, `replays/best/${RULES}`);
    assert.equal(replay.score, expected[0]);
    assert.ok((await verifyReplay(replay, assert.fail)).earned);
  }

  // One below the best leaves nothing, and one that is finished counts once.
  await pauseAt(20);
  await restart();
  await pauseAt(150);
  await game.resume();
  await game.crash();
  await shown(page, "NEW BEST!");
  await game.open();
  assert.deepEqual(await scores(), [headless().score, ...expected]);
});

browserTest("a paused run above the best outlasts an update", async (rig) => {
  const { page, frames, ...game } = await player(rig, { sandbox: false });
  await keptOffline(page);
  await game.start();
  await frames(80);
  await game.pause();

  rig.site.deploy(await anotherBuild(await builtApp(), "B"));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await Promise.all([page.waitForEvent("load"), button(page, "Update").tap()]);
  assert.equal(await page.title(), "B");
  await shown(page, `Best ${headless({}, 80).score}`);
  const { replay } = await stored(page, `replays/best/${RULES}`);
  assert.ok((await verifyReplay(replay, assert.fail)).earned);
});

/** In CSS pixels, in the top half and then the bottom. Only dinos are more blue than red. */
function dinoHeights(canvas) {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const rows = [new Set(), new Set()];
  for (let at = 0; at < data.length; at += 4) {
    const y = Math.floor(at / 4 / width);
    if (data[at + 2] - data[at] > 30) rows[y < height / 2 ? 0 : 1].add(y);
  }
  return rows.map(({ size }) => size * canvas.clientHeight / height);
}

browserTest("in a race, both dinos are large enough to see", async (rig) => {
  for (const orientation of ["portrait", "landscape"]) {
    const { page, frames, ...game } = await player(rig, { sandbox: false, orientation });
    const menu = menuOn(page);
    await menu.showMix("Dino Run");
    await menu.control("button", "Race a friend").tap();
    await page.locator("dialog").first().waitFor({ state: "detached" });
    await game.start();
    await frames(10);
    const heights = await page.locator("main canvas").evaluate(dinoHeights);
    assert.ok(Math.min(...heights) >= 24, `${orientation}: ${heights}`);
  }
});

browserTest("an answer says whose score it beat, and fixed rules offer a copy", async (rig) => {
  const { page, frames, ...game } = await player(rig, { sandbox: false });
  const menu = menuOn(page);
  await game.start();
  await game.crash();
  const { replay } = await stored(page, `replays/best/${RULES}`);
  await follow(page, makeReplayLink(replay, rig.site.url));
  await menu.play();
  await shown(page, "Dino Run, just for now");

  const takeOff = headless().tick - 15;
  await game.start();
  await frames(takeOff);
  await page.keyboard.down("Space");
  await game.crash();
  await game.matches(headless({ [takeOff]: JUMP }));
  await shown(page, `You beat your friend's ${replay.score}`);
  await frames(31);
  await button(page, "Send your answer").tap();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  const { version, answers } = readReplayLink(link);
  assert.deepEqual([version, answers], [1, replay.score]);
  await follow(page, link);
  await page.getByText(`beats your ${replay.score}.`).waitFor();
  await menu.done();

  await button(page, "Change").tap();
  await button(page, "Make a copy").tap();
  await page.locator("dialog.mix").waitFor();
  await menu.play();
  await shown(page, "DINO RUN (COPY)");
});

browserTest("a card draws any script, and a long heading fits", async (rig) => {
  const { page, visit, playOut } = await friend(rig, { viewport: { width: 320, height: 568 } });
  const title = "The extraordinarily long adventure of a ninja";
  const fields = `title: "${title}", field: { w: 200, h: 300 }, state: () => ({ score: 0 }),
    update(game) { if (game.tick > 10) game.end(); },
    outcome: () => ({ headline: "¡Ganó José!", detail: "胜利 Победа 🎉" }),`;
  await visit({ guests: [guest("headline", fields)] });
  await shown(page, title.toUpperCase());
  await shown(page, "Not kept yet");
  for (const word of await page.locator("main h1 svg").all()) {
    const { x, width, height } = await word.boundingBox();
    assert.ok(x >= 0 && x + width <= 320 && height >= 20);
  }
  await playOut();
  await shown(page, "¡GANÓ JOSÉ!");
  assert.equal(await page.locator("main h1 svg").count(), 2);
  assert.equal(await page.locator("main .note svg").count(), 0);
  await page.getByText("胜利 Победа 🎉").waitFor();
});
