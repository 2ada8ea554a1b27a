import assert from "node:assert/strict";
import { estimateCost, findSlowMs } from "../../../core/sandbox/host/cost.ts";

const ticks = (count, clockMs, cpuMs) => Array(count).fill({ clockMs, cpuMs });

Deno.test("a busy machine does not raise the cost of short ticks or of long ones", () => {
  assert.equal(estimateCost([...ticks(9, 0.5, 0), ...ticks(3, 40, 10)], []).ms, 0.5);
  assert.equal(estimateCost(ticks(12, 80, 10), []).ms, 10);
  assert.equal(findSlowMs(ticks(12, 80, 10)), undefined);
  assert.equal(findSlowMs(ticks(12, 80, 0)), undefined);
});

Deno.test("a plugin never costs less than no plugin", () => {
  assert.deepEqual(estimateCost(ticks(12, 1, 0), ticks(12, 2, 0)), { ms: 1, baselineMs: 1 });
});

Deno.test("slow takes twelve ticks, or three very long ones, and forgives one long tick", () => {
  assert.equal(findSlowMs(ticks(11, 30, 30)), undefined);
  assert.equal(findSlowMs([...ticks(50, 1, 0), ...ticks(12, 30, 30)]), 30);
  assert.equal(findSlowMs(ticks(3, 400, 400)), 400);
  assert.equal(findSlowMs([...ticks(11, 1, 0), ...ticks(1, 600, 600)]), undefined);
});
