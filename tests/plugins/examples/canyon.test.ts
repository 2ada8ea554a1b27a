import assert from "node:assert/strict";
import { startRun } from "../../../core/run.ts";
import canyon from "../../../plugins/examples/canyon.ts";

function fly(flaps) {
  const run = startRun({ seed: 1, plugins: [canyon] });
  const state = run.states().canyon;
  while (!run.over && run.tick < 1200) run.step([+(run.tick % 2 && flaps(state))]);
  assert.ifError(run.fault);
  return { ...state, over: run.over };
}

Deno.test("canyon ends on the ground without flaps, and on a rock with too many", () => {
  const [idle, frantic] = [fly(() => false), fly(() => true)];
  assert.deepEqual([idle.over, idle.score, idle.bird.y > 540], [true, 0, true]);
  assert.deepEqual([frantic.over, frantic.score, frantic.bird.y], [true, 0, 0]);
});

Deno.test("canyon scores a point for each gap that is threaded", () => {
  const { over, score } = fly(({ bird, gaps }) => {
    const next = gaps.find(({ due }) => due);
    return bird.y + bird.h > next.y + next.h - 25;
  });
  assert.deepEqual([over, score], [false, 12]);
});

Deno.test("canyon is under 80 lines", () => {
  const file = new URL("../../../plugins/examples/canyon.ts", import.meta.url);
  assert.ok(Deno.readTextFileSync(file).trimEnd().split("\n").length < 80);
});
