import assert from "node:assert/strict";
import { startRun } from "../../core/run.ts";
import { makeReplayFile, makeReplayLink, readReplayLink } from "../../site/formats/share/mod.ts";
import { GAMES, loadPlugin } from "../../plugins/mod.ts";
import { browserTest, keptOffline } from "./harness.ts";
import { menuOn } from "./menu.ts";
import { headless, JUMP, player } from "./player.ts";
import { follow, friend, guest } from "./share.ts";

const permissions = ["clipboard-read", "clipboard-write"];
const shown = (page, text) => page.getByText(text).first().waitFor({ state: "attached" });
const button = (page, name) => page.getByRole("button", { name, exact: true }).last();
const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

/** The clock that Playwright's own waits go by has been stopped. */
async function tap(page, name) {
  await button(page, name).waitFor();
  await button(page, name).tap({ force: true });
}

async function linkFrom(page, name) {
  await tap(page, name);
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await tap(page, "Close");
  await page.locator("dialog").waitFor({ state: "detached" });
  return link;
}

async function enter(page, name) {
  await tap(page, name);
  await page.locator("dialog").first().waitFor({ state: "detached" });
}

function withOwnMods() {
  const mods = { "moon-gravity": true, pterodactyls: false };
  localStorage["dino-arcade/settings/mods"] = JSON.stringify({ version: 1, value: mods });
}

browserTest("a run is sent, checked offline, raced and answered", async (rig) => {
  const takeOff = headless().tick - 15;
  const jump = { [takeOff]: JUMP };
  const [best, idle] = [headless(jump).score, headless().score];
  const sender = await player(rig, { sandbox: false });
  await sender.start();
  await sender.frames(takeOff + 10);
  const alone = await picture(sender.page);
  await sender.crash();
  await sender.frames(31);
  await sender.start();
  await sender.frames(takeOff);
  await sender.page.keyboard.down("Space");
  await sender.crash();
  await sender.page.keyboard.up("Space");
  await tap(sender.page, "Race your best");
  await sender.frames(31);
  const link = await linkFrom(sender.page, "Beat my run");
  assert.equal((await sender.data()).phase, "over", "a tap in the first half second is ignored");
  await tap(sender.page, "Race your best");
  await shown(sender.page, `Beat ${best}`);
  await sender.context.close();

  const { page, context, frames, ...game } = await player(rig, { sandbox: false }, withOwnMods);
  const own = (await game.data()).plugins;
  assert.match(own, /moon-gravity/);
  await keptOffline(page);
  await context.setOffline(true);
  await follow(page, makeReplayLink({ ...readReplayLink(link), score: 9999 }, link));
  await shown(page, `It claims 9,999, but played again here it earns ${best}.`);
  await shown(page, `Score to beat ${best}`);
  await shown(page, "does not prove that a person made them");
  await enter(page, "Play");
  await shown(page, `Beat ${best}`);

  await game.start();
  await frames(takeOff + 10);
  assert.notEqual(await picture(page), alone, "the ghost is in the air");
  await game.crash();
  await game.matches(headless());
  await shown(page, "GHOST WINS");
  await shown(page, `Behind by ${best - idle}`);
  await frames(31);
  const answer = await linkFrom(page, "Send your answer");
  assert.equal(readReplayLink(answer).score, idle);

  // This ghost crashes first, and the run goes on.
  const { name, text } = makeReplayFile(readReplayLink(answer));
  await tap(page, "Menu");
  await tap(page, "Discover");
  await page.getByLabel("Choose a file").setInputFiles({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
  await shown(page, "Score to beat");
  await enter(page, "Play");
  await game.start();
  await frames(takeOff);
  await page.keyboard.down("Space");
  await game.crash();
  await game.matches(headless(jump));
  await shown(page, "YOU WIN!");

  await game.open();
  assert.equal((await game.data()).plugins, own);
});

browserTest(
  "a challenge carries its guest, shows its source, and races in the sandbox",
  async (rig) => {
    const gift = guest("gift", "requires: [runner], init(game) { game.use(runner).bonus += 500; }");
    const { page, ...phone } = await friend(rig, { orientation: "landscape" });
    await phone.visit({ guests: [gift] });
    const result = await phone.playOut();
    assert.ok(result.score > 500);
    // The buttons appear once presses count again.
    await page.waitForFunction(() => !document.querySelector(".offers").getAnimations().length);
    const link = await linkFrom(page, "Beat my run");

    await page.goto("about:blank");
    await page.goto(link);
    await shown(page, "Score to beat");
    assert.equal(await page.getByLabel("The source of gift.ts").textContent(), gift.source);
    await enter(page, "Play");
    assert.deepEqual(await phone.playOut(), result);
    await shown(page, "DEAD HEAT");
  },
);

browserTest("a crashed plugin's replay arrives as a bug report", async (rig) => {
  const crash = 'requires: [runner], update(game) { if (game.tick > 20) throw Error("No brush"); }';
  const { page, menu, ...phone } = await friend(rig, { checks: false });
  await phone.visit({ guests: [guest("paint", crash)] });
  await phone.start();
  const link = await linkFrom(page, "Share replay");

  await page.goto("about:blank");
  await page.goto(link);
  await menu.control("heading", "Paint crashed").waitFor();
  await menu.dialog.getByText(/failed in update .*paint\.ts:6.*No brush/).waitFor();
  assert.equal(await menu.dialog.getByText("claims").count(), 0);
  await menu.control("button", "Watch it fail").tap();
  await page.locator("dialog.viewer").waitFor();
  await page.goBack();
  await menu.control("button", "Open in the Workshop").tap();
  await page.locator(".cm-content", { hasText: "No brush" }).waitFor();
});

browserTest("the daily course ignores mods, and its streak follows the UTC date", async (rig) => {
  const options = { sandbox: false, permissions, timezoneId: "Pacific/Auckland" };
  const { page, frames, ...game } = await player(rig, options, withOwnMods);
  const setDate = (date) => page.evaluate((date) => void (Date.now = () => Date.parse(date)), date);
  const plugins = await Promise.all(GAMES.runner.map(loadPlugin));
  async function play(seed, streak) {
    await game.start();
    await game.crash();
    const run = startRun({ plugins, seed });
    while (!run.over) run.step();
    const { tick, score, hash } = run.summary();
    await game.matches({ tick, score, hash });
    await shown(page, `Streak: ${streak}`);
    await frames(31);
    return score;
  }

  await setDate("2028-02-28T23:58:00Z");
  await tap(page, "Menu");
  await enter(page, "Run today's course");
  await play(20280228, "1 day");
  await setDate("2028-02-29T00:01:00Z");
  const score = await play(20280229, "2 days");
  await tap(page, "Share result");
  await shown(page, "Result copied.");
  const result = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(
    result,
    new RegExp(`2028-02-29: ${score}\nStreak: 2 days\nhttp.*#daily-2028-02-29$`),
  );
  await tap(page, "Menu");
  await menuOn(page).dialog.getByText(`Today's best: ${score}`).waitFor();
  await enter(page, "Close");

  await setDate("2028-03-02T08:00:00Z");
  await follow(page, "#daily");
  await shown(page, "Mar 2, 2028");
  await play(20280302, "1 day");
});
