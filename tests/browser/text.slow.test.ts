import assert from "node:assert/strict";
import { browserTest } from "./harness.ts";
import { friend, guest } from "./share.ts";

/** Rows of large text that cover the screen. `isLit` changes about seven times a second. */
const wall = (text: string, colour: string) =>
  `draw(game, _, pen) {
    const isLit = game.tick % 16 < 8;
    pen.layer("hud").rect(0, 0, 999, 999, "#808080");
    for (let y = 0; y < 900; y += 70) pen.text(${text}.repeat(7), 0, y, { size: 56, colour: ${colour} });
  },`;

const STROBES = {
  letters: wall('"Ж"', 'isLit ? "#fff" : "#000"'),
  emoji: wall('(isLit ? "⬜" : "⬛")', '"#000"'),
};

/** Runs in the page: whether it is as wanted that a pixel across the middle is above this level. */
function hasBrighter([level, wanted]) {
  const canvas = document.querySelector("main canvas");
  const { data } = canvas.getContext("2d").getImageData(0, canvas.height * 0.4, canvas.width, 100);
  return data.some((value, at) => at % 4 === 1 && value > level) === wanted;
}

/** Runs in the page. Only a colour font draws a white square in black ink. */
function hasColourEmoji() {
  const context = new OffscreenCanvas(20, 20).getContext("2d");
  context.fillText("⬜", 0, 15);
  return context.getImageData(0, 0, 20, 20).data.some((value, at) => at % 4 === 1 && value > 200);
}

browserTest(
  "text in the browser's own fonts shows at any size, and is dimmed if it strobes",
  async (rig) => {
    for (const [name, fields] of Object.entries(STROBES)) {
      const { visit, start, page } = await friend(rig, { smooth: true, deviceScaleFactor: 1 });
      assert.ok(await page.evaluate(hasColourEmoji), "Install fonts-noto-color-emoji.");
      await visit({ guests: [guest(name, fields)] });
      await page.locator(`[data-plugins~="${name}"][data-phase=start]`).waitFor({
        state: "attached",
      });
      await page.waitForFunction(hasBrighter, [200, true]);
      await start();
      // Only dimming can darken the grey behind the text.
      await page.waitForFunction(hasBrighter, [100, false]);
      await page.close();
    }
  },
);
