import assert from "node:assert/strict";
import { definePlugin } from "dino";
import runner, { obstacleKind } from "dino/runner";
import { tuningWarnings } from "../../core/warnings.ts";
import { startRun } from "../../core/run.ts";

const warn = (tuning, ...mods) =>
  tuningWarnings(startRun, { seed: 1, plugins: [runner, ...mods], tuning: { runner: tuning } });
const withKind = (kind) =>
  definePlugin({ name: "mod", adds: [obstacleKind({ name: "thing", w: 20, ...kind })] });

Deno.test("no preset gets a warning", () => {
  for (const { tuning } of Object.values(runner.presets)) assert.deepEqual(warn(tuning), []);
});

Deno.test("a weak jump gets a warning that gives both heights", () => {
  assert.match(
    warn({ jumpVelocity: 300 }).join(),
    /cannot clear the tallest obstacle.* 25 .* 60\./,
  );
});

Deno.test("the warning comes exactly when a real jump's hitbox stays below a tall cactus's", () => {
  for (const jumpVelocity of [400, 445, 452, 500]) {
    const run = startRun({ seed: 1, plugins: [runner], tuning: { runner: { jumpVelocity } } });
    const { player, groundY, tuning } = run.states().runner;
    let peak = 0;
    while (run.tick < 60) {
      run.step([1]);
      peak = Math.max(peak, groundY - player.y - player.h);
    }
    const clears = peak + tuning.hitboxShrinkY > 60 - tuning.hitboxShrinkY;
    assert.equal(warn({ jumpVelocity }).length, clears ? 0 : 1, `${jumpVelocity}`);
  }
});

Deno.test("a mod's obstacle counts, unless the dino can get under it", () => {
  assert.match(warn({}, withKind({ h: 200 })).join(), / 200\./);
  assert.match(warn({}, withKind({ h: 200, altitude: [90, 5] })).join(), / 205\./);
  assert.deepEqual(warn({}, withKind({ h: 200, altitude: [30, 90] })), []);
});

Deno.test("any plugin may warn, after init, and one that throws is named", () => {
  const late = definePlugin({
    name: "late",
    state: () => ({ note: "" }),
    init: (_game, state) => void (state.note = "Ready."),
    warning: (_game, state) => state.note,
  });
  const broken = definePlugin({ name: "broken", warning: () => assert.fail("Oops.") });
  assert.deepEqual(warn({}, late, broken), [
    "Ready.",
    '"broken" could not check its tuning: Oops.',
  ]);
});
