import assert from "node:assert/strict";
import { browserTest, keptOffline, phaseOf } from "./harness.ts";
import { headless, JUMP, player } from "./player.ts";

const shown = (page, text) => page.getByText(text).waitFor({ state: "attached" });

browserTest("a record outlasts closing, an offline reopen and a worse run", async (rig) => {
  const { page, context, frames, ...game } = await player(rig);
  const takeOff = headless().tick - 15;
  const record = headless({ [takeOff]: JUMP }).score;
  assert.ok(record > headless().score);
  await game.start();
  await frames(takeOff);
  await page.keyboard.down("Space");
  await game.crash();
  await keptOffline(page);
  const address = page.url();
  await page.close();

  await context.setOffline(true);
  await rig.site.stop();
  const reopened = await context.newPage();
  await reopened.goto(address);
  await phaseOf(reopened, "start");
  await shown(reopened, `Best ${record}`);
  await reopened.keyboard.press("Space");
  await reopened.evaluate(async (ticks) => {
    while (ticks-- > 0) await showFrame();
  }, headless().tick);
  await shown(reopened, `Score ${headless().score}`);
  await reopened.reload();
  await shown(reopened, `Best ${record}`);
});

const BROKEN_STORAGE = {
  denied: () => {
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("The quota is exceeded.", "QuotaExceededError");
    };
  },
};

for (const [state, sabotage] of Object.entries(BROKEN_STORAGE)) {
  browserTest(`with storage ${state}, the game plays and says what it lost`, async (rig) => {
    const { page, ...game } = await player(rig, {}, sabotage);
    await game.start();
    await game.crash();
    await game.matches(headless());
    await shown(page, /could not keep your records/i);
    await game.frames(31);
    await game.start();
    await shown(page, `Best ${headless().score}`);
  });
}

browserTest("a damaged record is reported, and costs no other record", async (rig) => {
  const { page, ...game } = await player(rig);
  await game.start();
  await game.crash();
  const other = await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.includes("records/runner"));
    const other = [key.replace("runner", "another-game"), localStorage[key]];
    localStorage.setItem(...other);
    localStorage[key] = localStorage[key].slice(0, 20);
    return other;
  });
  await game.open();
  await shown(page, /damaged was found in your records/i);
  await game.start();
  await game.crash();
  await game.open();
  await shown(page, `Best ${headless().score}`);
  assert.equal(await page.evaluate((key) => localStorage[key], other[0]), other[1]);
});
