/** A player of the released app takes today's build as an update, and loses nothing. */

import assert from "node:assert/strict";
import { type Browser, chromium } from "playwright-core";
import { launchOptions } from "../browser/chromium.ts";
import { ROOT, scratch } from "../scratch.ts";
import { checkOutRelease } from "./checkout.ts";
import { serve } from "./command-line.ts";
import { awaitUpdate, SEED, takeUpdate, useRelease } from "./released.ts";
import { todayOn } from "./today.ts";

const PATIENCE_MS = 60_000;
/** Each phone's clock starts from noon UTC, so that the daily course cannot change in mid-test. */
const TO_NOON_MS = new Date().setUTCHours(12) - Date.now();

async function newPhone(browser: Browser, errors: Error[]) {
  const viewport = { width: 390, height: 844 };
  const context = await browser.newContext({ viewport, isMobile: true, hasTouch: true });
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (fault) => errors.push(fault.error()));
  await context.addInitScript((shiftMs) => {
    const { now } = Date;
    Date.now = () => now() + shiftMs;
  }, TO_NOON_MS);
  return context.newPage();
}

async function assertFinds(app: ReturnType<typeof todayOn>, kept) {
  await app.open();
  assert.deepEqual(await app.settings(), kept.settings);
  for (const [title, on] of Object.entries(kept.mods)) {
    assert.equal(await app.isModOn(title), on, title);
  }
  // The release listed the table of the rules in use first.
  assert.deepEqual(await app.currentScores(), kept.records[0].scores);
  assert.deepEqual(await app.daily(), kept.daily);
  assert.deepEqual(new Set(await app.records()), new Set(kept.records));
  for (const [name, texts] of Object.entries(kept.drafts)) {
    assert.deepEqual(await app.draft(name), texts);
  }

  // These change what is stored, so they come last.
  assert.deepEqual(await app.idleRun(SEED), kept.idleRun);
  await app.open();
  for (const [title, [source, earlier]] of Object.entries(kept.plugins)) {
    assert.equal(await app.source(title), source);
    if (!earlier) continue;
    await app.goBack(title);
    assert.equal(await app.source(title), earlier);
  }
}

async function assertWithdraws(app: ReturnType<typeof todayOn>, name: string, link: string) {
  const status = async () => (await fetch(link, { method: "HEAD" })).status;
  assert.equal(await status(), 200);
  await app.open();
  await app.withdraw(name);
  assert.equal(await status(), 410);
}

Deno.test({
  name: "all that a player kept in the released app is there in today's",
  sanitizeOps: false,
  sanitizeResources: false,
  async fn(t) {
    using data = scratch();
    await using released = await serve(await checkOutRelease(), { dataDir: data.path });
    const { url, port } = released;
    const serveToday = () => serve(ROOT, { dataDir: data.path, port });
    await using browser = await chromium.launch(launchOptions());
    const errors: Error[] = [];

    const page = await newPhone(browser, errors);
    const { kept, published, backup } = await useRelease(page, url);
    await released.stop();

    await t.step("after the update, with no server", async () => {
      await using today = await serveToday();
      const todaysPage = await (await fetch(url)).text();
      await awaitUpdate(page);
      await today.stop();
      await takeUpdate(page);
      const installedPage = await page.evaluate(async (url) => (await fetch(url)).text(), url);
      assert.ok(installedPage === todaysPage, "the phone runs today's build");
      await assertFinds(todayOn(page, url), kept);
    });

    await using _today = await serveToday();
    await t.step("online again, the phone withdraws what it had published", async () => {
      await assertWithdraws(todayOn(page, url), "comet", published.comet);
    });
    let todaysBackup;
    await t.step("the updated phone keeps a save, and backs it up", async () => {
      const app = todayOn(page, url);
      assert.equal(await app.countRun(), 1);
      todaysBackup = await app.backUp();
    });
    await page.context().close();

    await t.step("on a new phone, from the released app's backup", async () => {
      const app = todayOn(await newPhone(browser, errors), url);
      await app.open();
      await app.restore(backup);
      await assertFinds(app, kept);
      await assertWithdraws(app, "lantern", published.lantern);
      await app.open();
      await app.restore(todaysBackup);
      assert.equal(await app.countRun(), 2);
    });
    assert.deepEqual(errors, []);
  },
});
