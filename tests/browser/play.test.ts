import assert from "node:assert/strict";
import { browserTest } from "./harness.ts";
import { DUCK, headless, JUMP, player } from "./player.ts";

for (const orientation of ["portrait", "landscape"]) {
  browserTest(`two thumbs play the same run as a headless one, in ${orientation}`, async (rig) => {
    const { fingers, field, frames, played, resume, ...game } = await player(rig, { orientation });
    // The press that starts the run is still down, and is not a jump.
    await fingers.down(1, ...field);
    await game.phase("running");
    await frames(10);
    await fingers.up(1);
    await played({}, 10);
    await resume();

    await fingers.down(1, ...await game.duckZone());
    await frames(10);
    await fingers.down(2, ...field);
    await frames(20);
    const script = { 10: DUCK, 20: DUCK | JUMP, 40: DUCK };
    await played(script, 40);
    await fingers.up(2);
    await resume();
    await frames(130);
    await played(script, 170);
    await resume();
    await game.crash();
    await game.matches(headless(script));
    await game.page.getByText(`Score ${headless(script).score}`).waitFor({ state: "attached" });
  });
}

browserTest("a pause in mid-jump counts in, and the jump goes on from there", async (rig) => {
  const { page, frames, played, data, ...game } = await player(rig);
  await page.keyboard.press("Space");
  await frames(5);
  await page.keyboard.down("Space");
  await frames(8);
  await played({ 5: JUMP }, 13);
  await frames(200);
  await page.keyboard.press("KeyP");
  await frames(20);
  assert.equal((await data()).phase, "paused");
  await frames(160, "running");
  await game.phase("running");
  await frames(12);
  await played({ 5: JUMP }, 25);
});

browserTest("a hidden page pauses, gains nothing, and the cactus still hurts", async (rig) => {
  const { page, frames, matches, ...game } = await player(rig);
  const setHidden = (hidden) =>
    page.evaluate((hidden) => {
      Object.defineProperties(document, {
        hidden: { value: hidden, configurable: true },
        visibilityState: { value: hidden ? "hidden" : "visible", configurable: true },
      });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  const before = headless().tick - 10;
  await game.start();
  await frames(before);
  await setHidden(true);
  await game.phase("paused");
  await page.evaluate(() => showFrame(60_000));
  await setHidden(false);
  await frames(5);
  await game.resume();
  await frames(2);
  await game.played({}, before + 2);
  await game.resume();
  await game.crash();
  await matches(headless());
});

browserTest("ten restarts are ten first starts, each after half a second's wait", async (rig) => {
  const { frames, data, ...game } = await player(rig);
  const expected = headless();
  await game.start();
  for (let restart = 0; restart < 10; restart++) {
    await game.crash();
    await game.matches(expected);
    await frames(29);
    await game.tap();
    assert.equal((await data()).phase, "over");
    await frames(2);
    await game.start();
  }
  await frames(10);
  await game.played({}, 10);
});
