import assert from "node:assert/strict";
import { advance, after, every, isRunning, progress } from "dino/timers";

const endings = (timer) =>
  Array.from({ length: 100 }, (_, index) => index + 1).filter(() => advance(timer));

Deno.test("a timer ends once or again and again, on a whole tick", () => {
  assert.deepEqual([after(0.5), every(0.5), after(0), after(0.001)].map(endings), [
    [30],
    [30, 60, 90],
    [],
    [1],
  ]);
  assert.equal(endings(every(0)).length, 100);
});

Deno.test("progress goes from 0 to 1, and stays there", () => {
  const timer = after(2 / 60);
  const seen = [0, 1, 2, 3].map(() => [progress(timer), advance(timer)][0]);
  assert.deepEqual([...seen, progress(after(0))], [0, 0.5, 1, 1, 1]);
});

Deno.test("a length that is no time is refused", () => {
  for (const seconds of [-1, NaN, Infinity, "2", undefined]) {
    assert.throws(() => after(seconds), /A timer cannot last/);
  }
});

Deno.test("a timer runs until it ends, and one that repeats runs on", () => {
  const timers = [after(0), after(1), after(2), every(1)];
  assert.deepEqual(timers.map(isRunning), [false, true, true, true]);
  timers.forEach(endings);
  assert.deepEqual(timers.map(isRunning), [false, false, true, true]);
});
