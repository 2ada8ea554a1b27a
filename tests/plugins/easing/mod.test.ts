import assert from "node:assert/strict";
import * as curves from "dino/easing";

Deno.test("each curve runs from 0 to 1 with no jump, and is level beyond its ends", () => {
  for (const [name, ease] of Object.entries(curves)) {
    assert.deepEqual([-1, 0, 1, 2].map(ease), [0, 0, 1, 1], name);
    for (let t = 0; t < 1; t += 0.001) assert.ok(Math.abs(ease(t + 0.001) - ease(t)) < 0.01, name);
  }
});

Deno.test("each curve has the shape that its name says", () => {
  const { easeIn, easeOut, easeInOut, easeBack, easeBounce } = curves;
  assert.deepEqual([easeIn(0.5), easeOut(0.5), easeInOut(0.5)], [0.125, 0.875, 0.5]);
  assert.ok(easeBack(0.6) > 1.09 && easeBack(0.6) < 1.11);
  assert.ok(easeBounce(0.2) > 0.99 && easeBounce(0.4) < 0.7);
});
