import assert from "node:assert/strict";
import { startRun } from "../../core/run.ts";
import { GAMES, loadPlugin } from "../../plugins/mod.ts";
import { browserTest } from "./harness.ts";
import { menuOn } from "./menu.ts";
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
    async function paste(text) {
      await menu.control("button", "Paste a link").tap();
      await menu.dialog.getByRole("textbox").fill(text);
      await menu.control("button", "Open").tap();
    }
    await menu.show("Discover");
    await paste(`${rig.site.url}#daily-2028-03-02`);
    await shown(page, "is not open yet");
    await paste(`Dino Arcade daily course, 2028-02-29: 50\n${rig.site.url}#daily-2028-02-29`);
    await menu.dialog.waitFor({ state: "detached" });
    await shown(page, "Not for your streak");
    await play(20280229);
    assert.equal(await days(), undefined);

    await follow(page, "#daily");
    await shown(page, "Mar 1, 2028");
    await setDate("2028-03-02T07:00:00Z");
    await play(20280302);
    assert.deepEqual(Object.keys(await days()), ["2028-03-02"]);
  },
);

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
