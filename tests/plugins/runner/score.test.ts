import assert from "node:assert/strict";
import { MilestoneReached } from "dino/runner";
import { DUCK, emptyCourse, invincible, JUMP, mod, near, presetTuning } from "./track.ts";
import { steady, track } from "./track.ts";

Deno.test("the tuning has the classic defaults", () => {
  assert.deepEqual({ ...track().state.tuning }, {
    gravity: 1800,
    jumpVelocity: 680,
    baseSpeed: 320,
    maxSpeed: 900,
    speedUpPerScore: 0.05,
    spawnMinGap: 0.6,
    spawnMaxGap: 1.5,
    hitboxShrinkX: 4,
    hitboxShrinkY: 2,
  });
});

Deno.test("score grows by a tenth of the distance and 15 a pass, and speed follows it", () => {
  const { state, step } = track({ mods: [invincible] });
  for (let tick = 0; tick < 12_000; tick++) {
    const { score, speed } = state;
    const passes = step().filter((name) => name === "Passed").length;
    near(state.score, score + speed / 60 * 0.1 + 15 * passes);
    near(state.speed, Math.min(900, 320 + state.score * 0.05));
  }
  assert.equal(state.speed, 900);
});

Deno.test("an obstacle is passed once, when its back crosses x = 80, whatever the pose", () => {
  for (const pose of [0, JUMP, DUCK]) {
    const { state, step, place } = track({ tuning: steady(300), mods: [emptyCourse] });
    place({ x: 112, w: 20, altitude: 250 });
    const passes = (ticks) => step(pose, ticks).filter((name) => name === "Passed").length;
    assert.deepEqual([passes(10), passes(1), passes(89)], [0, 1, 0]);
    near(state.score, 100 / 60 * 300 * 0.1 + 15);
  }
});

Deno.test("a bonus counts in the score, and not in the speed", () => {
  const [plain, rich] = [track(), track()];
  rich.state.bonus += 1000;
  for (const { step } of [plain, rich]) step(0, 100);
  near(rich.state.score, plain.state.score + 1000);
  assert.equal(rich.state.speed, plain.state.speed);
});

Deno.test("each 500 points is a milestone, once, in the tick that reaches it", () => {
  const reached = [];
  const listener = mod({ init: (game) => game.on(MilestoneReached, (m) => reached.push(m.score)) });
  const { state, step } = track({ mods: [invincible, listener] });
  while (state.score < 1600) {
    step();
    assert.equal(reached.length, Math.floor(state.score / 500));
  }
  assert.deepEqual(reached, [500, 1000, 1500]);
});

for (const [preset, seconds] of [["classic", 160], ["sprint", 60]]) {
  Deno.test(`${preset} reaches top speed after about ${seconds} s`, () => {
    const { run, state, step } = track({ tuning: presetTuning(preset), mods: [invincible] });
    while (state.speed < 900 && run.tick < 20_000) step();
    near(run.tick / 60, seconds, seconds / 10);
  });
}

Deno.test("sprint adds 0.14 for each point, and gentle is slower with wider gaps", () => {
  const [classic, sprint, gentle] = ["classic", "sprint", "gentle"]
    .map((name) => track({ tuning: presetTuning(name) }).state.tuning);
  assert.deepEqual({ ...sprint }, { ...classic, speedUpPerScore: 0.14 });
  for (const key of ["baseSpeed", "maxSpeed"]) assert.ok(gentle[key] < classic[key], key);
  for (const key of ["spawnMinGap", "spawnMaxGap"]) assert.ok(gentle[key] > classic[key], key);
});

Deno.test("the ground wraps at a whole number of units, and loses nothing in two hours", () => {
  const { state, step } = track({ tuning: steady(900), mods: [emptyCourse] });
  const periods = new Set();
  for (let tick = 0; tick < 2 * 3600 * 60; tick++) {
    const before = state.scroll;
    step();
    if (state.scroll !== before + 15) periods.add(before + 15 - state.scroll);
  }
  assert.deepEqual([...periods].map(Number.isInteger), [true]);
});
