import assert from "node:assert/strict";
import { armsAt, swipeOf } from "../../../core/browser/gestures.ts";

Deno.test("a swipe goes the way that the finger moved most, and a wobble is none", () => {
  const moves = [[30, -20], [-30, 20], [20, -30], [-20, 30], [10, 10]];
  assert.deepEqual(moves.map(([x, y]) => swipeOf(x, y)), [
    "right",
    "left",
    "up",
    "down",
    undefined,
  ]);
});

Deno.test("a thumb holds one arm, two on a diagonal, and none in the middle", () => {
  const held = (x, y) => armsAt(x, y, ["left", "right", "up", "down"]).join();
  assert.deepEqual([held(50, 15), held(-40, -40), held(0, 300), held(3, 3)], [
    "right",
    "left,up",
    "down",
    "",
  ]);
});

Deno.test("a pad has only its own arms, and with one axis ignores the other", () => {
  assert.deepEqual(armsAt(20, -90, ["left", "right"]), ["right"]);
  assert.deepEqual(armsAt(40, 40, ["left", "right", "up"]), ["right"]);
});
