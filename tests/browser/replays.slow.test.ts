import assert from "node:assert/strict";
import { dino } from "../site/cli/process.ts";
import { violationsOn } from "./axe.ts";
import { backUp, restore } from "./backups.ts";
import { browserTest } from "./harness.ts";
import { menuOn } from "./menu.ts";
import { headless, JUMP, player } from "./player.ts";
import { friend, guest } from "./share.ts";
import { downloadBy, viewerOn } from "./viewer.ts";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const named = (page, name: string) => page.getByRole("button", { name, exact: true });

async function assertVerifies(file: string, { tick, score, hash }) {
  const { code, stdout, stderr } = await dino("verify", file);
  assert.equal(code, 0, stderr);
  assert.deepEqual(JSON.parse(stdout), { tick: +tick, phase: "over", score: +score, hash });
}

browserTest("a run is kept, comes back from a backup, is watched, and verifies", async (rig) => {
  const takeOff = headless().tick - 15;
  const best = headless({ [takeOff]: JUMP });
  const scoreAt = (tick) => headless({ [takeOff]: JUMP }, tick).score;
  const first = await player(rig, { sandbox: false });
  await first.start();
  await first.frames(takeOff);
  await first.page.keyboard.down("Space");
  await first.crash();
  await first.page.keyboard.up("Space");
  await first.open();
  await first.start();
  await first.crash();
  await first.open();
  const backup = await backUp(first.page);
  await first.context.close();

  const { page, frames } = await player(rig, { sandbox: false });
  const [menu, viewer] = [menuOn(page), viewerOn(page)];
  await restore(page, backup, /^Restored .*2 replays/);
  await menu.showMix("Dino Run");
  await menu.control("button", "Records").tap();
  const before = await stored(page);
  await named(page, "Watch latest").tap();
  await viewer.reaches(0, 0);
  assert.equal(await viewer.bar.getAttribute("max"), `${headless().tick}`);
  await page.keyboard.press("Escape");

  await named(page, "Watch best").tap();
  await viewer.reaches(0, 0);
  await frames(30);
  await viewer.reaches(30, scoreAt(30));
  await page.keyboard.press("Space");
  await frames(30);
  await viewer.reaches(30, scoreAt(30));
  await viewer.dialog.getByLabel("Speed").selectOption("2");
  await viewer.button("Play").tap();
  await frames(30);
  await viewer.reaches(90, scoreAt(90));
  await page.keyboard.press("End");
  await viewer.reaches(best.tick, best.score);
  await page.keyboard.press(",");
  await viewer.reaches(best.tick - 1, scoreAt(best.tick - 1));
  await viewer.bar.tap();
  const [middle, score] = await viewer.shown();
  assert.ok(Math.abs(middle - best.tick / 2) < 10);
  assert.equal(score, scoreAt(middle));
  await viewer.button("Play").tap();
  await frames(best.tick);
  await viewer.reaches(best.tick, best.score);
  assert.deepEqual(await stored(page), before);
  await assertVerifies(await downloadBy(viewer.button("Save")), best);
});

browserTest("Pong played by finger is watched from its card, and verifies", async (rig) => {
  const { page, fingers, ...game } = await player(rig, { orientation: "landscape" });
  await page.goto(new URL("?game=pong&seed=3", rig.site.url).href);
  await page.locator('[data-game="pong"].ready').waitFor();
  await game.start();
  await fingers.down(1, 400, 300);
  for (const x of [430, 460, 500, 300]) {
    await fingers.move(1, x, 300);
    await game.frames(20);
  }
  await fingers.up(1);
  await game.crash();
  const result = await game.data();
  const viewer = viewerOn(page);
  // The card ignores a tap in its first half second.
  await game.frames(31);
  await named(page, "Watch").tap();
  await viewer.reaches(0, 0);
  await page.keyboard.press("End");
  await viewer.reaches(+result.tick, +result.score);
  const file = await downloadBy(viewer.button("Save"));
  assert.ok(JSON.parse(Deno.readTextFileSync(file)).inputs[0].pointer.length > 3);
  await assertVerifies(file, result);
});

browserTest("a failure comes with a replay that fails again, here and in verify", async (rig) => {
  const { page, notice, ...app } = await friend(rig);
  const fails = `update(game) { if (game.tick === 20) throw new Error("Snap"); }`;
  await app.visit({ guests: [guest("brittle", fails)] });
  await app.start();
  const fault = /"brittle" failed in update at tick 20 \(brittle\.ts:6\): Snap/;
  const viewer = viewerOn(page);
  const told = viewer.dialog.locator(".viewer-stage").getByText(fault);
  await named(notice, "Watch it fail").tap();
  await told.waitFor();
  assert.deepEqual(await violationsOn(page, { within: "dialog" }), []);
  await viewer.bar.fill("10");
  await told.waitFor({ state: "detached" });
  await told.waitFor();
  await viewer.button("Close").tap();

  const { code, stderr } = await dino("verify", await downloadBy(named(notice, "Save replay")));
  assert.match(stderr, fault);
  assert.equal(code, 1);
  await named(notice, "Share replay").tap();
  await app.sheet.waitFor();
  await page.keyboard.press("Escape");
  await named(notice, "Play without it").tap();
  await app.phase("start");
});
