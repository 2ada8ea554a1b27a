import assert from "node:assert/strict";
import * as fc from "fast-check";
import { plainView } from "../../../../../core/frame/frame.ts";
import { makeReplay } from "../../../../../core/replay/mod.ts";
import { startRun } from "../../../../../core/run.ts";
import { hostLocally } from "../../../../../core/stage/mod.ts";
import { createReel } from "../../../../site/app/screens/replay/reel.ts";

const HOUR_TICKS = 216_000;

/** A game whose score depends on each input so far, and a count of the ticks that it has cost. */
function recorded(ticks: number, failsAt = Infinity) {
  const cost = { ticks: 0 };
  const game = {
    name: "tally",
    field: { w: 10, h: 10 },
    actions: { jump: {} },
    state: () => ({ score: 0 }),
    update(game, state) {
      cost.ticks++;
      if (game.tick === failsAt) throw new Error("Snap");
      state.score += game.input.held("jump") ? game.random() * 9 : 1;
    },
  };
  const setup = { plugins: [game], seed: 1 };
  const run = startRun(setup);
  const scores = [0];
  while (run.tick < ticks) {
    run.step([+(run.tick % 700 > 450)]);
    scores.push(Math.floor(run.states().tally.score));
  }
  const replay = makeReplay({ setup, recording: run.recording(), summary: run.summary() });
  const launch = (snapshots: boolean) => () => {
    const local = startRun(setup);
    return Promise.resolve({ hosted: hostLocally(local), ...snapshots && { local } });
  };
  return { cost, scores, reel: (snapshots = true) => createReel(launch(snapshots), replay) };
}

async function seek(reel, tick: number) {
  while (!await reel.windTowards(tick));
  return (await reel.cut(plainView(10, 10))).run;
}

Deno.test("any seeks lead where straight play does, with snapshots or none, past a fault", async () => {
  const { scores, reel } = recorded(2000, 2000);
  const goals = fc.array(fc.oneof(fc.nat(2000), fc.constantFrom(0, 600, 2000)));
  const property = fc.asyncProperty(fc.boolean(), goals, async (snapshots, goals) => {
    const wound = reel(snapshots);
    for (const goal of goals) {
      const run = await seek(wound, goal);
      run.step([]);
      const { tick, score } = await run.summary();
      assert.deepEqual([tick, score], [Math.min(goal + 1, 2000), scores[tick]]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

Deno.test("an hour is wound in slices, and after that any seek costs under 10 s of play", async () => {
  const { cost, scores, reel } = recorded(HOUR_TICKS);
  const wound = reel();
  assert.equal(await wound.windTowards(HOUR_TICKS), false);
  await seek(wound, HOUR_TICKS);
  for (const goal of [599, 200_001, 100_000, HOUR_TICKS]) {
    cost.ticks = 0;
    assert.equal((await (await seek(wound, goal)).summary()).score, scores[goal]);
    assert.ok(cost.ticks <= 600);
  }
});
