import assert from "node:assert/strict";
import * as fc from "fast-check";
import { createFrame, KEY, STRIDE } from "../../core/frame/frame.ts";
import { createFrames } from "../../core/frame/frames.ts";

function frameOf(keys: number[]) {
  const commands = new Float64Array(keys.length * STRIDE);
  keys.forEach((key, index) => commands[index * STRIDE + KEY] = key);
  return { ...createFrame(), commands, length: commands.length };
}

Deno.test("each command is paired with the one that had its key, in any order and number", () => {
  const keys = fc.uniqueArray(fc.oneof(fc.integer({ min: -20, max: 20 }), fc.integer()), {
    maxLength: 60,
  });
  fc.assert(
    fc.property(fc.array(keys, { minLength: 2, maxLength: 5 }), (drawn) => {
      const frames = createFrames();
      drawn.forEach((keys, index) => {
        frames.push(frameOf(keys));
        const found = keys.map((key) => key ? drawn[index - 1]?.indexOf(key) ?? -1 : -1);
        const expected = found.map((place) => place < 0 ? -1 : place * STRIDE);
        assert.deepEqual(frames.origins.slice(0, keys.length), expected);
      });
    }),
    { seed: 1, numRuns: 300 },
  );
});
