import assert from "node:assert/strict";
import dino from "dino/jointed-dino";
import ninja from "dino/jointed-ninja";
import runner from "dino/runner";
import { createFrame } from "../../../core/frame/frame.ts";
import { startRun } from "../../../core/run.ts";
import { draw, guest, sandboxTest, VIEW } from "../../core/sandbox/harness.ts";

sandboxTest(
  "a jointed hero joins a sandboxed run under way, and tumbles as outside",
  async (box) => {
    const outside = startRun({ plugins: [runner, dino], seed: 7 });
    const inside = await box.start({ plugins: ["runner", guest("idle", ""), dino.name], seed: 7 });
    while (outside.services.clock.epilogue < 40) {
      if (outside.tick === 30) {
        outside.detach(dino.name);
        outside.attach(ninja);
        inside.swapCosmetics([dino.name], [ninja.name]);
      }
      for (const run of [inside, outside]) run.step([0]);
    }
    const expected = createFrame();
    outside.draw(VIEW, expected);
    const { commands, length } = await draw(inside);
    assert.deepEqual([...commands.slice(0, length)], [
      ...expected.commands.slice(0, expected.length),
    ]);
  },
);

sandboxTest("a hero that joined is still there after a cosmetic guest's violation", async (box) => {
  const hog = guest("hog", "cosmetic: true, update(game) { while (game.tick === 2) game.log(1); }");
  const faults = [];
  const run = await box.start({ plugins: ["runner", hog], seed: 7 }, {
    onFault: ({ plugin }) => faults.push(plugin),
  });
  run.swapCosmetics([], [dino.name]);
  await run.summary();
  for (let tick = 0; tick < 3; tick++) run.step([0]);
  const { state } = await run.inspect();
  assert.deepEqual([faults, Object.keys(state)], [["hog"], ["runner", dino.name]]);
});
