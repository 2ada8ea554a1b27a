import assert from "node:assert/strict";
import { actionOfButton, createPadReader, START } from "../../../core/browser/gamepad-mapping.ts";
import pong from "../../../plugins/pong/mod.ts";
import runner from "../../../plugins/runner/mod.ts";

const actions = { ...runner.actions, ...pong.actions };

/** Plugs in a pad at rest, and gives a way to see what it does with some controls moved. */
function plug(mapping: string, buttonCount: number, rest: number[], bound = actions) {
  const read = createPadReader();
  function hold({ button = -1, axes = {} } = {}) {
    const buttons = Array.from(
      { length: buttonCount },
      (_, each) => ({ pressed: each === button }),
    );
    const pad = { mapping, buttons, axes: Object.assign([...rest], axes) };
    return [...read(pad)].map((down) => down === START ? "pause" : actionOfButton(bound, down, pad))
      .filter(Boolean).sort().join(" ");
  }
  assert.equal(hold(), "");
  return hold;
}

Deno.test("any pad jumps and pauses by its buttons, and ducks and steers by its stick", () => {
  for (const mapping of ["standard", ""]) {
    for (const count of [10, 12, 17]) {
      const hold = plug(mapping, count, [0.004, 0.004]);
      assert.deepEqual([0, 9].map((button) => hold({ button })), ["jump", "pause"]);
      const pushes = [{ 1: -1 }, { 1: 1 }, { 0: -1 }, { 0: 1 }, { 0: 0.3 }];
      assert.deepEqual(pushes.map((axes) => hold({ axes })), ["jump", "duck", "left", "right", ""]);
    }
  }
});

Deno.test("buttons 12 to 15 are directions only with the standard mapping", () => {
  const pressAll = (hold) => [12, 13, 14, 15].map((button) => hold({ button }));
  assert.deepEqual(pressAll(plug("standard", 17, [])), ["jump", "duck", "left", "right"]);
  assert.deepEqual(pressAll(plug("", 17, [])), ["", "", "", ""]);
});

Deno.test("a hat on one axis gives eight directions, and none at rest", () => {
  for (const rest of [0, 1.28571, 3.28571]) {
    const hold = plug("", 12, [...Array(9).fill(0), rest]);
    const held = [-1, -0.71429, -0.42857, -0.14286, 0.14286, 0.42857, 0.71429, 1]
      .map((value) => hold({ axes: { 9: value } }));
    assert.equal(held.join(), "jump,jump right,right,duck right,duck,duck left,left,jump left");
  }
});

Deno.test("a hat on the last two axes steers, and triggers there do not", () => {
  const xbox = plug("", 11, [0, 0, -1, 0, 0, -1, 0, 0]);
  assert.equal(xbox({ axes: { 6: -1, 7: 1 } }), "duck left");
  assert.equal(xbox({ button: 7 }), "pause");
  const triggers = plug("", 12, [0, 0, 0, 0, -1, -1]);
  for (const value of [-0.4, 1, -1]) assert.equal(triggers({ axes: { 5: value } }), "");
});

Deno.test("spare buttons stand in for directions, unless a mod or a standard pad has a use", () => {
  const pressAll = (hold) => [1, 4, 5].map((button) => hold({ button }));
  assert.deepEqual(pressAll(plug("", 10, [])), ["duck", "left", "right"]);
  assert.deepEqual(pressAll(plug("standard", 17, [])), ["", "", ""]);
  assert.equal(plug("", 10, [], { ...actions, fire: { buttons: [1] } })({ button: 1 }), "fire");
});
