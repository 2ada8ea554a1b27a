import assert from "node:assert/strict";
import { definePlugin } from "dino";
import runner from "dino/runner";
import { listChoices } from "../../../core/replay/choices.ts";
import { createBot } from "../../../core/replay/mod.ts";
import { startRun } from "../../../core/run.ts";
import { createRecorder } from "../../../site/session/recorder.ts";

function play(plugins, ticks, options = {}, tuning = {}) {
  const setup = { plugins, seed: 1, tuning };
  const [run, bot] = [startRun(setup), createBot(setup, options)];
  const recorder = createRecorder();
  while (!run.over && run.tick < ticks) run.step(recorder.add(bot.sample(run.tick + 1, 0)));
  return { run, bot, recording: recorder.changes };
}

for (const [name, { tuning }] of Object.entries(runner.presets)) {
  Deno.test(`the bot survives a minute at the top speed of ${name}`, () => {
    const top = tuning.maxSpeed ?? runner.tuning.maxSpeed.default;
    const { run } = play([runner], 3600, {}, { runner: { ...tuning, baseSpeed: top } });
    assert.deepEqual([run.over, run.states().runner.speed], [false, top]);
  });
}

Deno.test("the bot changes its input only on the grid, at any offset", () => {
  for (let gridOffset = 0; gridOffset < 6; gridOffset++) {
    const { run, recording } = play([runner], 900, { gridOffset });
    assert.equal(run.over, false);
    assert.deepEqual(new Set(recording.map(({ tick }) => tick % 6)), new Set([gridOffset]));
  }
  assert.throws(() => play([runner], 1, { gridOffset: 6 }), /from 0 to 5/);
});

const wall = definePlugin({
  name: "wall",
  requires: [runner],
  init(game) {
    game.spawn(game.use(runner).obstacles, { kind: "wall", x: 400, y: -700, w: 40, h: 1000 });
  },
});

Deno.test("a wall that nobody can jump exhausts the search", () => {
  const { run, bot } = play([runner, wall], 600);
  assert.equal(run.over, true);
  assert.deepEqual(bot.deadEnd, { tick: run.tick, from: 1, exhausted: true });
});

Deno.test("a search that runs out of patience does not claim to be exhausted", () => {
  const { run, bot } = play([runner, wall], 600, { patienceTicks: 100 });
  assert.deepEqual(bot.deadEnd, { tick: run.tick, from: 1, exhausted: false });
  assert.ok(bot.simulatedTicks < 200);
});

/** A ball drops each second at one of these places. Three misses lose, and the last ball wins. */
const catcher = (places) =>
  definePlugin({
    name: "catcher",
    field: { w: 100, h: 100 },
    actions: { left: {}, right: {} },
    state: () => ({ x: 0, score: 0, misses: 0 }),
    setbacks: ({ misses }) => misses,
    update(game, state) {
      state.x += +game.input.held("right") - +game.input.held("left");
      if (game.tick % 60) return;
      if (Math.abs(state.x - places[game.tick / 60 - 1]) <= 4) state.score++;
      else state.misses++;
      if (state.misses === 3 || game.tick / 60 === places.length) game.end();
    },
  });

Deno.test("the bot avoids setbacks, and an end without one is a win", () => {
  const { run, bot } = play([catcher([30, -10, 20, 60, 20])], 600);
  assert.deepEqual([run.over, run.summary().score, bot.deadEnd], [true, 5, undefined]);
});

Deno.test("the bot plays on after a setback that it cannot avoid", () => {
  const { run, bot } = play([catcher([12, 999, 30, 0])], 600);
  const { score, misses } = run.states().catcher;
  assert.deepEqual([score, misses, bot.deadEnd.tick >= 120], [3, 1, true]);
});

Deno.test("the bot does not steer round a plugin's fault", () => {
  const brittle = definePlugin({
    name: "brittle",
    update(game) {
      if (game.input.pressed("jump")) throw new Error("Snapped.");
    },
  });
  assert.equal(play([runner, brittle], 600).run.fault.plugin, "brittle");
});

Deno.test("cosmetic plugins take no part in the search", () => {
  let updates = 0;
  play([runner, definePlugin({ name: "counter", cosmetic: true, update: () => updates++ })], 50);
  assert.equal(updates, 50);
});

Deno.test("few actions are tried in pairs, and many only one at a time", () => {
  assert.deepEqual(listChoices(2), [[], [1], [2], [3]]);
  assert.equal(listChoices(24).length, 25);
});
