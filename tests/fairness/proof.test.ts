import assert from "node:assert/strict";
import { definePlugin } from "dino";
import runner, { obstacleKind, Passed } from "dino/runner";
import { course, PRESETS } from "./courses.ts";
import { prove } from "./proof.ts";
import { sweep } from "./sweep.ts";

const withPlugin = (setup, plugin) => ({ ...setup, plugins: [...setup.plugins, plugin] });

for (const preset of PRESETS) {
  Deno.test(`${preset} is beaten to top speed and beyond, at each alignment of the grid`, () => {
    const passed = new Set();
    const witness = definePlugin({
      name: "witness",
      requires: [runner],
      init: (game) => void game.on(Passed, ({ obstacle }) => passed.add(obstacle.kind)),
    });
    const watched = (seed) => withPlugin(course(preset)(seed), witness);
    assert.equal(sweep(preset, { first: 1, last: 6 }, watched), 0);
    assert.ok(passed.has("pterodactyl"));
  });
}

Deno.test("a proof goes on for 30 s at top speed", () => {
  const setup = { ...course("classic")(1), tuning: { runner: { baseSpeed: 900 } } };
  assert.deepEqual(prove(setup), { beaten: true, ticks: 1800 });
});

Deno.test("a wall that nobody can jump is rejected, though it comes only at top speed", () => {
  const wall = definePlugin({
    name: "wall",
    requires: [runner],
    adds: [obstacleKind({ name: "wall", w: 40, h: 200, minSpeed: 900 })],
  });
  const walled = (seed) => withPlugin(course("sprint")(seed), wall);
  const { beaten, ticks } = prove(walled(1));
  assert.equal(beaten, false);
  assert.ok(ticks > 50 * 60);
  assert.equal(sweep("walled on purpose", { first: 2, last: 2 }, walled), 1);
});
