import assert from "node:assert/strict";
import { createFrame } from "../../../core/frame/mod.ts";
import { startRun } from "../../../core/run.ts";
import { play as playHere } from "../blank-game.ts";
import { draw, sandboxTest, VIEW } from "./harness.ts";

const source = String.raw`
import { definePlugin, measureText } from "dino";
const TEXTS = ["one two\nthree", "Собери все монеты", "恐竜が走る。速い", "नमस्ते สวัสดี", "👩‍🚀👍🏽🇧🇷❤️ Cafe\u0301"];
export default definePlugin({
  name: "sampler",
  draw(_game, _state, pen) {
    pen.clip({ x: 1, y: 2, w: 30, h: 40 }).tint("red", 0.5).outline(3);
    pen.polygon([{ x: 0, y: 0 }, { x: 9, y: 0 }, { x: 0, y: 9 }]);
    for (const text of [...TEXTS, TEXTS.join(" ").repeat(20)]) {
      const { w, h } = measureText(text, { width: 100 });
      pen.rect(0, 0, w, h);
      pen.text(text, 0, 0, { width: 100, turn: 1 });
    }
  },
});`;

sandboxTest("a guest draws and measures just as it would outside the sandbox", async (sandbox) => {
  const plugin = await import(`data:application/typescript,${encodeURIComponent(source)}`);
  const outside = createFrame();
  playHere([plugin.default]).run.draw(VIEW, outside);
  const game = source.replace(
    'name: "sampler",',
    "$& field: { w: 100, h: 100 }, state: () => ({ score: 0 }),",
  );
  const inside = await draw(
    await sandbox.start({ plugins: [{ file: "sampler.ts", source: game }], seed: 1 }),
  );
  const contents = ({ commands, length, strings }) => [commands.slice(0, length), strings];
  assert.ok(outside.length > 0);
  assert.deepEqual(contents(inside), contents(outside));
});

const scrolling = `
import { defineMap, definePlugin } from "dino";
const rows = Array.from({ length: 64 }, (_, row) => "#".repeat(row).padEnd(64, "."));
const fixed = defineMap({ size: 10, tiles: { "#": { look: "ink" } }, rows });
export default definePlugin({
  name: "scrolling",
  field: { w: 100, h: 100 },
  state: () => ({ score: 0 }),
  draw({ tick }, _state, pen) {
    pen.camera(tick * 9, tick * 5, 100, 100);
    if (tick % 7 < 5) pen.map(fixed);
    if (tick % 11 < 9) pen.map(fixed, tick < 20 ? 0 : -200, 0);
  },
});`;

sandboxTest("maps that scroll, come and go have the same tiles as outside", async (sandbox) => {
  const plugin = await import(`data:application/typescript,${encodeURIComponent(scrolling)}`);
  const outside = startRun({ plugins: [plugin.default], seed: 1 });
  const inside = await sandbox.start({ plugins: [{ file: "a.ts", source: scrolling }], seed: 1 });
  const frame = createFrame();
  const seen = new Set();
  for (let tick = 0; tick < 40; tick++) {
    outside.step([0]);
    inside.step([0]);
    outside.draw(VIEW, frame);
    assert.deepEqual((await draw(inside)).mapViews, frame.mapViews);
    frame.mapViews.forEach(({ tiles }) => seen.add(tiles));
  }
  assert.ok(seen.size > 5);
});
