/**
 * Uses the released app as a person would, and notes what it shows. The release never changes, so
 * this file must not follow today's screens, nor share code with what does.
 */

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { until } from "../until.ts";

const DAY_MS = 86_400_000;
export const SEED = 3;

/** The app kept a guest of this name, although its command line refused one. */
const HEAD_START = readFileSync(
  new URL("../fixtures/guests/jointed-dino.ts", import.meta.url),
  "utf8",
);

const highFive = (points: number) =>
  `import { definePlugin } from "dino";
import runner, { Jumped } from "dino/runner";
export default definePlugin({
  name: "high-five",
  title: "High five",
  author: "Zoë 🦖",
  requires: [runner],
  init(game) {
    game.use(runner).bonus += ${points};
    game.on(Jumped, () => void (game.use(runner).bonus += ${points}));
  },
});`;

const draft = (name: string, description: string) =>
  `import { definePlugin } from "dino";
export default definePlugin({ name: "${name}", description: "${description}" });`;

const button = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true });
const dialog = (page: Page, name: string | RegExp) =>
  page.getByRole("dialog", { name, exact: true });
const toggle = (page: Page, name: string) => page.getByRole("switch", { name, exact: true });
const field = (page: Page, name: string) => page.getByRole("textbox", { name });
const group = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
const phase = (page: Page, name: string) => page.locator(`[data-game].ready[data-phase=${name}]`);

async function open(page: Page, url: string) {
  await page.goto("about:blank");
  await page.goto(url);
  await phase(page, "start").waitFor();
}

async function show(page: Page, screen: string) {
  const menu = dialog(page, "Menu");
  if (!await menu.count()) await button(page, "Mods").tap();
  await button(menu, screen).tap();
  await menu.getByRole("heading", { name: screen, exact: true }).waitFor();
}

async function leave(sheet: Locator, name = "Done") {
  await button(sheet, name).tap();
  await sheet.waitFor({ state: "detached" });
}

async function download(from: Locator) {
  const [file] = await Promise.all([from.page().waitForEvent("download"), from.tap()]);
  return readFileSync(await file.path(), "utf8");
}

/** Starts the run, presses these keys, and waits for the end. */
async function play(page: Page, ...keys: string[]) {
  await phase(page, "start").waitFor();
  await page.touchscreen.tap(270, 500);
  await phase(page, "running").waitFor();
  for (const key of keys) await page.keyboard.press(key);
  return phase(page, "over").evaluate(({ dataset }) => ({
    ticks: Number(dataset.tick),
    score: Number(dataset.score),
  }));
}

async function playDaily(page: Page, url: string, daysAgo: number) {
  await open(page, url);
  await page.evaluate((agoMs) => {
    const { now } = Date;
    Date.now = () => now() - agoMs;
  }, daysAgo * DAY_MS);
  await show(page, "Games");
  await leave(dialog(page, "Menu"), "Run today's course");
  await play(page);
}

async function keep(page: Page, source: string) {
  await show(page, "Import");
  await page.getByLabel("Paste a link").fill(source);
  await button(page, "Open").tap();
  const received = dialog(page, "Sent to you");
  await button(received, "Keep").tap();
  await received.getByText("Kept.").waitFor();
  await leave(received, "Close");
}

async function choose(page: Page) {
  const pick = (legend: string, label: string) =>
    group(page, legend).getByText(label, { exact: true }).tap();
  await show(page, "Games");
  await pick("Dino Pong mode", "Hard");
  await pick("Dino Run mode", "Sprint");

  await show(page, "Mods");
  for (const title of ["High five", "Head start", "Double jump", "Pterodactyls", "Scenery"]) {
    await toggle(page, title).tap();
  }

  await show(page, "Tuning");
  // The release drops half-entered text when it redraws, as it does once the guests have started.
  await until(async () => {
    await field(page, "Gravity").fill("1400");
    await field(page, "Gravity").press("Enter");
    return page.evaluate(() => localStorage.getItem("dino-arcade/settings/tuning"));
  });

  await show(page, "Settings");
  await pick("Skin", "Classic");
  await pick("Motion", "Reduced");
  await pick("Side for touch buttons", "Right");
  await page.getByLabel("Volume").fill("35");
  for (const name of ["Sound", "Music", "Sound cues", "Vibration"]) await toggle(page, name).tap();
  await page.getByRole("button", { name: "jump, player 1" }).tap();
  await page.keyboard.press("KeyJ");
  await button(page, "jump, player 1: J").waitFor();
}

async function write(page: Page, source: string) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

/** Publishes the open draft, and gives its short link. */
async function publish(page: Page) {
  await button(dialog(page, "Workshop"), "Share").tap();
  await button(page, "Publish to the gallery…").tap();
  await button(page, "Publish").tap();
  const shared = dialog(page, /^Share/);
  await dialog(page, "Publish").getByText("Published by you").waitFor();
  const link = await shared.getByLabel("Link", { exact: true }).inputValue();
  await leave(shared);
  await leave(dialog(page, "Publish"));
  return link;
}

async function writeAndPublish(page: Page, url: string) {
  await open(page, url);
  await button(page, "Workshop").tap();
  // Replacing this much text keeps the old as a version.
  await write(page, draft("comet", "A first try, which goes on and on. ".repeat(4)));
  await write(page, draft("comet", "流星 ☄️"));
  const comet = await publish(page);

  await page.getByRole("button", { name: "Drafts" }).tap();
  await leave(dialog(page, "Drafts"), "New draft");
  await page.locator(".cm-content", { hasText: "my-mod" }).waitFor();
  await write(page, draft("lantern", "¡Qué luz!"));
  return { comet, lantern: await publish(page) };
}

async function readSettings(page: Page) {
  const picked = (legend: string) =>
    group(page, legend).locator("label:has(:checked)").textContent();
  await show(page, "Games");
  const modes = { runner: await picked("Dino Run mode"), pong: await picked("Dino Pong mode") };
  await show(page, "Tuning");
  const gravity = await field(page, "Gravity").inputValue();
  await show(page, "Settings");
  const key = page.getByRole("button", { name: "jump, player 1" });
  return {
    modes,
    gravity,
    skin: await picked("Skin"),
    motion: await picked("Motion"),
    side: await picked("Side for touch buttons"),
    volume: await page.getByLabel("Volume").inputValue(),
    sound: await toggle(page, "Sound").isChecked(),
    music: await toggle(page, "Music").isChecked(),
    cues: await toggle(page, "Sound cues").isChecked(),
    vibration: await toggle(page, "Vibration").isChecked(),
    jumpKey: await key.textContent(),
  };
}

async function readMods(page: Page) {
  await show(page, "Mods");
  const on = {};
  for (const title of ["High five", "Head start", "Double jump", "Pterodactyls", "Scenery"]) {
    on[title] = await toggle(page, title).isChecked();
  }
  return on;
}

async function readDaily(page: Page) {
  await show(page, "Games");
  const card = await page.getByRole("article", { name: "Daily course" }).textContent();
  const [best, streak] = [/best: (\d+)/, /Streak: (\d+)/].map((it) => Number(it.exec(card)?.[1]));
  return { best, streak };
}

/** Each table's scores, and the replays that it offers. */
async function readRecords(page: Page) {
  await show(page, "Records");
  const tables = [];
  for (const table of await page.getByRole("article").all()) {
    const scores = (await table.locator("li > b").allTextContents()).map(Number);
    const replays = {};
    for (const slot of ["best", "latest"]) {
      if (!await button(table, `Watch ${slot}`).count()) continue;
      await button(table, `Watch ${slot}`).tap();
      const viewer = dialog(page, "Replay");
      const file = await download(button(viewer, "Save"));
      const { game, seed, score, ticks, inputs } = JSON.parse(file);
      replays[slot] = { game, seed, score, ticks, inputs };
      await leave(viewer);
    }
    if (scores.length > 0) tables.push({ scores, replays });
  }
  return tables;
}

/** By name: each draft's earlier texts, newest first. */
async function readHistories(page: Page, url: string) {
  await open(page, url);
  await button(page, "Workshop").tap();
  await page.getByRole("button", { name: "Drafts" }).tap();
  const histories = {};
  for (const name of ["comet", "lantern"]) {
    const more = button(page, `More for ${name}`);
    await more.tap();
    await button(page, "History").tap();
    const versions = page.getByRole("list", { name: `History of ${name}` });
    await versions.waitFor();
    histories[name] = [];
    for (const version of await versions.getByRole("listitem").all()) {
      await version.locator(".entry").tap();
      histories[name].push(await version.locator("code").textContent());
    }
    await more.tap();
  }
  return histories;
}

/** Leaves something of each kind on this phone and in the gallery, and says what. */
export async function useRelease(page: Page, url: string) {
  await playDaily(page, url, 1);
  await playDaily(page, url, 0);
  await open(page, `${url}?game=pong&seed=${SEED}`);
  await play(page);

  await open(page, url);
  for (const source of [highFive(5), highFive(50), HEAD_START]) await keep(page, source);
  await choose(page);
  await open(page, `${url}?seed=${SEED}`);
  await play(page, "KeyJ");
  await open(page, `${url}?seed=${SEED}`);
  const idleRun = await play(page);
  const published = await writeAndPublish(page, url);

  const histories = await readHistories(page, url);
  await open(page, url);
  const kept = {
    settings: await readSettings(page),
    mods: await readMods(page),
    daily: await readDaily(page),
    records: await readRecords(page),
    plugins: { "High five": [highFive(50), highFive(5)], "Head start": [HEAD_START] },
    drafts: {
      comet: [draft("comet", "流星 ☄️"), ...histories.comet],
      lantern: [draft("lantern", "¡Qué luz!"), ...histories.lantern],
    },
    idleRun,
  };
  assertNothingIsMissing(kept);

  await show(page, "Import");
  const backup = Buffer.from(await download(button(page, "Back up")));
  await open(page, url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  return { kept, published, backup };
}

/** A step that had silently done nothing would leave nothing to lose. */
function assertNothingIsMissing({ settings, mods, daily, records, drafts, idleRun }) {
  assert.deepEqual(settings, {
    modes: { runner: "Sprint", pong: "Hard" },
    gravity: "1400",
    skin: "Classic",
    motion: "Reduced",
    side: "Right",
    volume: "35",
    sound: false,
    music: false,
    cues: true,
    vibration: false,
    jumpKey: "J",
  });
  assert.deepEqual(Object.values(mods), [true, true, true, false, false]);
  assert.ok(daily.best > 0 && daily.streak === 2, JSON.stringify(daily));
  const [{ best, latest }, ...others] = records.map(({ replays }) => replays);
  assert.ok(best.score > latest.score && latest.score > 550, "the guests have added their points");
  assert.equal(latest.score, idleRun.score);
  assert.deepEqual(others.map(({ best }) => best.game).sort(), ["pong", "runner"]);
  assert.deepEqual([drafts.comet.length, drafts.lantern.length], [3, 2]);
}

/** Comes back to the open app, which looks for an update, and waits until it offers one. */
export async function awaitUpdate(page: Page) {
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await button(page, "Update").waitFor();
}

export async function takeUpdate(page: Page) {
  await Promise.all([page.waitForEvent("load"), button(page, "Update").tap()]);
}
