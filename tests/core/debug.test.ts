import assert from "node:assert/strict";
import { defineEvent, definePlugin } from "dino";
import debug from "dino/debug";
import { compare, createDebugReader, logLine } from "../../core/debug/mod.ts";
import { hostLocally } from "../../core/stage/mod.ts";
import { draw, guest, play as playGuests, sandboxTest } from "./sandbox/harness.ts";
import { play } from "./blank-game.ts";

const ON = { on: true, hitboxes: true };
const OFF = { on: false, hitboxes: false };

function busyRun() {
  const clock = { ms: 0, reads: 0 };
  const solver = definePlugin({
    name: "solver",
    update(game) {
      clock.ms += 1;
      game.section("pairs");
      clock.ms += 2;
      game.section("contacts");
      clock.ms += 4;
      game.emit(defineEvent("Solved"));
    },
  });
  const painter = definePlugin({ name: "painter", postUpdate: () => void (clock.ms += 8) });
  const { run } = play([solver, painter]);
  const readDebugTools = createDebugReader(
    hostLocally(run),
    debug,
    () => (clock.reads++, clock.ms),
  )!;
  return { run, clock, readDebugTools };
}

Deno.test("each plugin and section is charged its own time, and the host's is nobody's", async () => {
  const { run, clock, readDebugTools } = busyRun();
  const sample = async (frames: number) => ({
    frame: 1234,
    timed: { frames, gapMs: frames * 16.4, workMs: 0 },
    commands: 182,
    assets: 21,
    runs: [await readDebugTools(ON)],
  });
  run.step();
  const before = await sample(0);
  for (let tick = 0; tick < 37; tick++, clock.ms += 100) run.step();
  const statistics = compare(before, await sample(37));
  assert.deepEqual(
    statistics.costs.filter(([, ms]) => ms),
    [["solver", 7], ["solver/pairs", 2], ["solver/contacts", 4], ["painter", 8]],
  );
  assert.equal(
    logLine(statistics),
    "frame=01234 | dt=16.4ms | render_cmds=182 | events_dispatch=37 | assets_cached=21 | score=0",
  );
});

Deno.test("once the tools are off, the clock is not read and the plugin is gone", async () => {
  const { run, clock, readDebugTools } = busyRun();
  await readDebugTools(ON);
  run.step();
  await readDebugTools(OFF);
  const { reads } = clock;
  run.step();
  assert.ok(reads > 0);
  assert.equal(clock.reads, reads);
  assert.ok(!("debug" in run.states()));
});

sandboxTest(
  "the tools come and go in the sandbox, time a guest, and leave the hash",
  async (sandbox) => {
    const crate = guest(
      "crate",
      `state: () => ({ box: { x: 300, y: 9, w: 20, h: 20 }, sum: 0 }),
    update(game, state) {
      state.told = String(game.section("adding"));
      for (let i = 0; i < 2000; i++) state.sum += Math.random();
      if (game.tick === 15) for (let i = 0; i < 500; i++) game.section("part " + i);
    },`,
    );
    const plain = await playGuests(sandbox, [crate], 30);
    const { run, faults, last } = await playGuests(sandbox, [crate], 10);
    const steps = (count: number) => Array.from({ length: count }, () => run.step([]));
    run.examine(ON);
    assert.ok((await draw(run)).length > last.length);
    steps(10);
    const { spentMs, readings, ticks } = (await run.examine(ON))!;
    assert.ok(spentMs["crate/adding"] > 0 && spentMs.runner > 0);
    assert.ok(Object.keys(spentMs).length < 210);
    assert.deepEqual([ticks, ...Object.keys(readings)], [20, "score", "speed", "obstacles"]);

    const closing = await run.examine(OFF);
    steps(10);
    assert.deepEqual((await run.examine(OFF))!.spentMs, closing!.spentMs);
    assert.equal((await draw(run)).length, plain.last.length);
    assert.deepEqual(await run.summary(), await plain.run.summary());
    assert.deepEqual(faults, []);
  },
);
