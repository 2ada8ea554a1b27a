import assert from "node:assert/strict";
import { POINTING } from "../../../../../core/kernel/mod.ts";
import { LESSONS } from "../../../../../site/app/screens/play/lessons.ts";

function learnt(game, actions, script) {
  const recording = Object.entries(script).map(([tick, input]) => ({ tick: Number(tick), input }));
  return LESSONS.get(game).filter((it) => it.isShownBy(recording, actions)).map(({ id }) => id);
}

Deno.test("a tap, a hold and a duck each teach their own lesson", () => {
  const runner = (script) => learnt("runner", ["jump", "duck"], script);
  assert.deepEqual(runner({}), []);
  assert.deepEqual(runner({ 5: [1], 9: [0], 50: [1], 55: [0] }), ["jump"]);
  assert.deepEqual(runner({ 5: [1], 17: [0] }), ["jump", "hold"]);
  assert.deepEqual(runner({ 5: [2], 60: [0] }), ["duck"]);
});

Deno.test("Pong is learnt by a drag or a key, and not by a touch", () => {
  const pong = (script) => learnt("pong", ["left", "right"], script);
  assert.deepEqual(pong({ 1: [POINTING, 200, 9], 2: [POINTING, 205, 9], 3: [0, 0, 0] }), []);
  assert.deepEqual(pong({ 1: [POINTING, 200, 9], 9: [POINTING, 120, 9] }), ["drag"]);
  assert.deepEqual(pong({ 1: [2, 0, 0] }), ["drag"]);
});
