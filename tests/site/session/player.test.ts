import assert from "node:assert/strict";
import * as fc from "fast-check";
import { plainView } from "../../../core/frame/mod.ts";
import { createRaster } from "../../../core/frame/raster.ts";
import { startRun } from "../../../core/run.ts";
import { createPlayer, EMPTY_TIMELINE, launch, resolveMix } from "../../../site/session/mod.ts";
import { createRecorder } from "../../../site/session/recorder.ts";
import { guest, sandboxTest } from "../../core/sandbox/harness.ts";

const HOUR_TICKS = 216_000;
const jumping = { sample: (tick: number) => [+(tick % 70 > 45)] };
const person = { kind: "person", source: jumping };

/** A player on a screen that refreshes only when the test says so. */
function openPlayer() {
  const requests = [];
  const states = [];
  const player = createPlayer({
    renderer: createRaster(10, 10),
    requestFrame: (callback) => requests.push(callback),
    view: () => plainView(10, 10),
    outputsFor: () => Promise.resolve({}),
    onState: (state) => states.push(state),
  });
  const state = () => states.at(-1);
  const summary = () => state().playable.run.summary();
  /** Plays until this tick or the end, and pauses. */
  async function playTo(tick: number) {
    player.setPlaying(true);
    for (let nowMs = performance.now(); state().tick < tick && state().kind === "playing";) {
      for (const callback of requests.splice(0)) callback(nowMs += 1000 / 60);
      await summary();
    }
    player.setPlaying(false);
    await summary();
  }
  return { player, states, state, summary, playTo };
}

/** A game whose score depends on each input so far. `extra` is called at each tick. */
function tally(extra = (_game) => {}) {
  const game = {
    name: "tally",
    field: { w: 10, h: 10 },
    actions: { jump: {} },
    state: () => ({ score: 0 }),
    update(game, state) {
      extra(game);
      state.score += game.input.held("jump") ? game.random() * 9 : 1;
    },
  };
  return { plugins: [game], seed: 1 };
}

const failingAt = (tick: number) => tally((game) => assert.notEqual(game.tick, tick, "Snap"));

/** A source that keeps count of its runs, and of what it is told. */
function sourceOf(setup, input, sandbox?) {
  const source = {
    launches: 0,
    open: new Set(),
    errors: [],
    faults: [],
    onError: (error) => source.errors.push(error),
    onFault: (fault) => source.faults.push(fault),
    async launch(onFault) {
      source.launches++;
      const run = await launch(setup, () => sandbox, { onFault, sandboxed: !!sandbox });
      source.open.add(run);
      const close = () => source.open.delete(run) && run.close();
      return { run: { ...run, close }, setup, input };
    },
  };
  return source;
}

/** Opens a replay of straight play, and gives the score after each of its ticks. */
async function openReplay(setup, length: number, sandbox?) {
  const run = startRun(setup);
  const recorder = createRecorder();
  const scores = [0];
  while (run.tick < length && !run.over) {
    run.step(recorder.add(jumping.sample(run.tick + 1)));
    scores.push(run.result().score);
  }
  const opened = openPlayer();
  const source = sourceOf(setup, { kind: "replay", changes: recorder.changes }, sandbox);
  await opened.player.load(source, { ...EMPTY_TIMELINE, length: run.tick });
  return { ...opened, source, scores };
}

async function openLive(ticks: number) {
  const opened = openPlayer();
  const source = sourceOf(tally(), person);
  await opened.player.load(source);
  await opened.playTo(ticks);
  return { ...opened, source, reached: await opened.summary() };
}

Deno.test("any seeks lead where straight play does, even after a fault", async () => {
  const goals = fc.array(fc.oneof(fc.nat(2000), fc.constantFrom(0, 600, 2000)));
  const property = fc.asyncProperty(goals, async (goals) => {
    const { player, state, scores, source } = await openReplay(failingAt(2000), 2000);
    for (const goal of goals) {
      await player.seek(goal);
      player.step();
      const tick = Math.min(goal + 1, 2000);
      assert.deepEqual([state().tick, state().score], [tick, scores[tick]]);
      assert.deepEqual(
        [state().kind, state().fault?.tick],
        tick < 2000 ? ["paused", undefined] : ["ended", 2000],
      );
      assert.equal(source.open.size, 1);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

sandboxTest("in the sandbox, only a seek back launches the replay again", async (sandbox) => {
  const setup = { ...await resolveMix({ game: "pong" }), seed: 1 };
  const { player, summary, source } = await openReplay(setup, 900, sandbox);
  const native = await openReplay(setup, 900);
  for (const [goal, launches] of [[200, 1], [700, 1], [100, 2], [900, 2]]) {
    await Promise.all([player.seek(goal), native.player.seek(goal)]);
    assert.deepEqual(await summary(), await native.summary());
    assert.deepEqual([source.launches, source.open.size], [launches, 1]);
  }
});

Deno.test("an hour is sought in slices, and after that any seek costs under 10 s of play", async () => {
  let cost = 0;
  const { player, state, states, scores } = await openReplay(tally(() => cost++), HOUR_TICKS);
  await player.seek(Infinity);
  assert.ok(states.some(({ reached }) => reached > 0 && reached < HOUR_TICKS));
  for (const goal of [599, 200_001, 100_000, HOUR_TICKS]) {
    cost = 0;
    await player.seek(goal);
    assert.equal(state().score, scores[goal]);
    assert.ok(cost <= 600);
  }
});

Deno.test("a later seek overtakes an earlier one, which is never finished", async () => {
  let furthest = 0;
  const setup = tally((game) => furthest = Math.max(furthest, game.tick));
  const { player, state, scores } = await openReplay(setup, HOUR_TICKS);
  furthest = 0;
  player.seek(HOUR_TICKS);
  const done = player.seek(50);
  assert.deepEqual([state().kind, state().tick], ["seeking", 50]);
  await done;
  assert.deepEqual([state().kind, state().tick, state().score], ["paused", 50, scores[50]]);
  assert.ok(furthest < HOUR_TICKS);
});

Deno.test("a replay that stops before its run does ends there, and plays on after a seek", async () => {
  const { player, state, playTo } = await openReplay(tally(), 30);
  await playTo(100);
  assert.deepEqual([state().kind, state().tick], ["ended", 30]);
  player.setPlaying(true);
  await player.seek(10);
  assert.deepEqual([state().kind, player.stage.phase], ["playing", "running"]);
});

Deno.test("a source that cannot launch leaves the player failed", async () => {
  const { player, state } = openPlayer();
  const error = new Error("Gone");
  await player.load({ launch: () => Promise.reject(error) });
  assert.deepEqual([state().kind, state().error], ["failed", error]);
});

Deno.test("an edit comes back to the same moment, and edits that pile up are skipped", async () => {
  const { player, summary, source, reached } = await openLive(100);
  const edits = [1, 2, 3].map(() => sourceOf(tally(), person));
  await Promise.all(edits.map((edit) => player.load(edit)));
  assert.deepEqual(await summary(), reached);
  assert.deepEqual(edits.map(({ launches }) => launches), [1, 0, 1]);
  assert.deepEqual([source, ...edits].map(({ open }) => open.size), [0, 0, 0, 1]);
});

Deno.test("after a seek back, steps follow the timeline, and live play replaces it", async () => {
  const { player, state, summary, playTo, reached } = await openLive(100);
  await player.seek(40);
  while (state().tick < reached.tick) player.step();
  assert.deepEqual(await summary(), reached);
  await player.seek(20);
  assert.equal(state().length, reached.tick);
  await playTo(30);
  assert.deepEqual([state().length, player.timeline().changes], [state().tick, []]);
});

Deno.test("an edit that fails before the moment leaves the last run on screen", async () => {
  const { player, state, summary, playTo, reached } = await openLive(100);
  const early = sourceOf(failingAt(50), person);
  await player.load(early);
  assert.deepEqual([early.errors[0].fault.tick, early.open.size], [50, 0]);
  assert.deepEqual([state().kind, await summary()], ["paused", reached]);

  const late = sourceOf(failingAt(120), person);
  await player.load(late);
  await playTo(200);
  assert.deepEqual([state().kind, late.errors, late.faults], ["ended", [], [state().fault]]);
});

Deno.test("an edit that ends the run sooner stops before the end, and keeps the moment", async () => {
  const { player, state, summary, reached } = await openLive(150);
  await player.load(sourceOf(tally((game) => game.tick === 100 && game.end()), person));
  assert.deepEqual([state().kind, state().tick, state().earlyEnd], ["paused", 40, 100]);
  await player.load(sourceOf(tally(), person));
  assert.deepEqual([await summary(), state().earlyEnd], [reached, undefined]);
});

Deno.test("closing during a launch or a seek leaves no run open", async () => {
  const live = await openLive(10);
  const edit = sourceOf(tally(), person);
  const replay = await openReplay(tally(), HOUR_TICKS);
  const done = [live.player.load(edit), replay.player.seek(HOUR_TICKS)];
  for (const { player } of [live, replay]) player.close();
  await Promise.all(done);
  assert.deepEqual([live.source, edit, replay.source].map(({ open }) => open.size), [0, 0, 0]);
  assert.deepEqual([live.state().kind, replay.state().kind], ["closed", "closed"]);
});

sandboxTest("the bot takes over from a person, and a person from the bot", async (sandbox) => {
  const guests = await sandbox.describe([guest("trial")]);
  const setup = { ...await resolveMix({ game: "runner", mods: ["trial"], guests }), seed: 1 };
  const { player, summary, playTo } = openPlayer();
  await player.load(sourceOf(setup, person, sandbox));
  await playTo(31);
  await player.load(sourceOf(setup, { kind: "bot" }, sandbox));
  await playTo(500);
  const reached = await summary();
  assert.ok(reached.tick >= 500 && !reached.over);
  await player.load(sourceOf(setup, person, sandbox));
  assert.deepEqual(await summary(), reached);
});

sandboxTest("a sandbox that was never used can be closed", (sandbox) => {
  assert.doesNotThrow(sandbox.close);
  return Promise.resolve();
});
