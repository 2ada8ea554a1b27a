import assert from "node:assert/strict";
import { startRun } from "../../core/run.ts";
import { GAMES, loadPlugin } from "../../plugins/mod.ts";
import { browserTest } from "./harness.ts";
import { menuOn, saved } from "./menu.ts";
import { DUCK, player } from "./player.ts";
import { follow } from "./share.ts";

const shown = (page, text) => page.getByText(text).first().waitFor({ state: "attached" });

browserTest(
  "a dated link plays its day for no streak, and today's card follows the date",
  async (rig) => {
    const { page, frames, ...game } = await player(rig, { sandbox: false });
    const menu = menuOn(page);
    const setDate = (date) =>
      page.evaluate((date) => void (Date.now = () => Date.parse(date)), date);
    const days = () =>
      page.evaluate(() => JSON.parse(localStorage.getItem("dino-arcade/daily/days"))?.value);
    const plugins = await Promise.all(GAMES.runner.map(loadPlugin));
    async function play(seed) {
      await game.start();
      await game.crash();
      const run = startRun({ plugins, seed });
      while (!run.over) run.step();
      const { tick, score, hash } = run.summary();
      await game.matches({ tick, score, hash });
      await frames(31);
    }

    await setDate("2028-03-01T00:10:00Z");
    await menu.show("Import");
    const box = menu.dialog.getByLabel("Paste a link");
    await box.fill(`${rig.site.url}#daily-2028-03-02`);
    await menu.control("button", "Open").tap();
    await shown(page, "is not open yet");
    await box.fill(`Dino Arcade daily course, 2028-02-29: 50\n${rig.site.url}#daily-2028-02-29`);
    await menu.control("button", "Open").tap();
    await menu.dialog.waitFor({ state: "detached" });
    await shown(page, "Not for your streak");
    await play(20280229);
    assert.equal(await days(), undefined);

    await follow(page, "#daily");
    await shown(page, "2028-03-01");
    await setDate("2028-03-02T07:00:00Z");
    await play(20280302);
    assert.deepEqual(Object.keys(await days()), ["2028-03-02"]);
  },
);

browserTest(
  "a writer is warned of refused storage, and a cancelled backup is no success",
  async (rig) => {
    const { page, open } = await rig.phone({ sandbox: false });
    await open();
    await page.evaluate(() => {
      navigator.storage.persist = () => Promise.resolve(false);
      navigator.canShare = () => true;
      navigator.share = () => Promise.reject(new DOMException("", "AbortError"));
    });
    await page.getByRole("button", { name: "Workshop" }).tap();
    await page.locator(".cm-content").tap();
    await page.keyboard.type("//");
    const notice = page.locator(".notice");
    await notice.getByRole("button", { name: "Install" }).waitFor();
    await notice.getByRole("button", { name: "Back up" }).tap();
    await notice.getByText("is not saved").waitFor();
    const downloading = page.waitForEvent("download");
    await notice.getByRole("button", { name: "Download instead" }).tap();
    assert.match((await downloading).suggestedFilename(), /\.backup\.txt$/);
    await notice.getByText(/1 draft/).waitFor();
  },
);

browserTest("on AZERTY, M mutes and a rebound A is called A", async (rig) => {
  const { page, open } = await player(rig, { sandbox: false });
  const menu = menuOn(page);
  await page.locator("body").dispatchEvent("keydown", { code: "KeyM", key: "," });
  assert.equal(await saved(page, "muted"), undefined);
  await page.locator("body").dispatchEvent("keydown", { code: "Semicolon", key: "m" });
  assert.equal(await saved(page, "muted"), true);

  await menu.show("Settings");
  const binding = menu.dialog.getByRole("button", { name: "jump, player 1" });
  await binding.tap();
  await menu.control("button", "jump, player 1: Press a key").dispatchEvent("keydown", {
    code: "KeyQ",
    key: "a",
  });
  await menu.control("button", "jump, player 1: A").waitFor();
  await open();
  await shown(page, "jump: A / Up");
});

browserTest("a pad with ten buttons and no mapping ducks", async (rig) => {
  const { page, frames, ...game } = await player(rig, { sandbox: false });
  await game.start();
  await page.evaluate(() => {
    const buttons = Array(10).fill({ pressed: false });
    navigator.getGamepads = () => [{ index: 0, mapping: "", buttons, axes: [0, 1] }];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await frames(10);
  await game.played({ 1: DUCK }, 10);
});
