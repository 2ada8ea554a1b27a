import assert from "node:assert/strict";
import { browserTest } from "./harness.ts";
import { DUCK, headless, JUMP, player } from "./player.ts";

browserTest("an auto-repeating key holds a duck for 3 s, from mid-air", async (rig) => {
  const { page, frames, played, ...game } = await player(rig);
  await game.start();
  await page.keyboard.down("ArrowUp");
  await frames(4);
  await page.keyboard.up("ArrowUp");
  const script = { 0: JUMP, 4: DUCK };
  for (let tick = 4; tick < 178; tick += 6) {
    // Each `down` after the first is a repeat.
    await page.keyboard.down("ArrowDown");
    await frames(6);
    if (tick % 60 !== 4) continue;
    await played(script, tick + 6);
    await game.resume();
  }
  await game.crash();
  await game.matches(headless(script));
});

browserTest("Space jumps while a hidden button still has the focus", async (rig) => {
  const { page, frames, played, ...game } = await player(rig, { sandbox: false });
  for (const selector of [".prompt", ".menus button"]) {
    await game.open();
    await page.locator(selector).first().focus();
    // In one task, so that the browser has no chance to move the focus.
    const target = await page.locator("main").evaluate(async (main) => {
      main.querySelector(".prompt").click();
      await new Promise((resolve) => {
        new MutationObserver(resolve).observe(main, { attributeFilter: ["data-phase"] });
      });
      const { activeElement } = document;
      activeElement.dispatchEvent(new KeyboardEvent("keydown", { code: "Space", bubbles: true }));
      return activeElement.localName;
    });
    assert.equal(target, "button");
    await frames(8);
    await played({ 0: JUMP }, 8);
  }
});

browserTest("ten fast taps each count once, and neither zoom nor select", async (rig) => {
  const { page, frames, played, ...game } = await player(rig);
  const script = {};
  await game.start();
  // The taps come in mid-air, where the jump buffer records the tick of each.
  await page.keyboard.press("KeyW");
  Object.assign(script, { 0: JUMP, 1: 0 });
  await frames(10);
  for (let tick = 10; tick < 30; tick += 2) {
    await game.tap();
    Object.assign(script, { [tick]: JUMP, [tick + 1]: 0 });
    await frames(2);
    await played(script, tick + 2);
    await game.resume();
  }
  for (let tap = 0; tap < 10; tap++) await game.tap();
  assert.deepEqual(await page.evaluate(() => [visualViewport.scale, `${getSelection()}`]), [1, ""]);
});

browserTest("a gamepad that leaves lets go, and works again in another slot", async (rig) => {
  const { page, frames, played, ...game } = await player(rig);
  /** Puts one pad in a slot with a button held, or with no slot takes it away. */
  const plug = (slot?: number, held?: number) =>
    page.evaluate(([index, held]) => {
      const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: button === held }));
      const pad = { index, buttons, axes: [0, 0, 0, 0], connected: true, mapping: "standard" };
      navigator.getGamepads = () => [0, 1, 2, 3].map((slot) => slot === index ? pad : null);
      dispatchEvent(new Event(index === undefined ? "gamepaddisconnected" : "gamepadconnected"));
    }, [slot, held]);

  // A pad is polled in a frame, so it acts from the tick after that frame's.
  const script = { 1: DUCK, 11: 0, 21: JUMP };
  await game.start();
  for (const [ticks, slot, held] of [[10, 0, 13], [20], [30, 1, 0]]) {
    await plug(slot, held);
    await frames(10);
    await played(script, ticks);
    await game.resume();
  }
});
