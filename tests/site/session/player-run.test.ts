import assert from "node:assert/strict";
import { definePlugin } from "../../../core/mod.ts";
import { startRun } from "../../../core/run.ts";
import { createSeekableRun } from "../../../site/session/player-run.ts";

Deno.test("a long replay's snapshots are thinned out, and each tick can still be reached", async () => {
  let copies = 0;
  const counter = definePlugin({
    name: "counter",
    field: { w: 320, h: 180 },
    actions: { go: { keys: ["Space"] } },
    state: () => ({
      score: 0,
      tiles: Object.assign(new Uint8Array(1), { slice: () => new Uint8Array([++copies]) }),
    }),
    update: (_game, state) => void state.score++,
  });
  const local = startRun({ plugins: [counter], seed: 1 });
  const seekable = createSeekableRun({ local, step: local.step }, []);
  const batches = 1024;
  seekable.playTo(batches * 600);
  assert.equal(copies, 512 + 256);
  for (const tick of [0, 700, 1200, 307_199, 307_201, 600_000, 5]) {
    while (!await seekable.seekTowards(tick));
    assert.deepEqual([local.tick, local.result().score], [tick, tick]);
  }
});
