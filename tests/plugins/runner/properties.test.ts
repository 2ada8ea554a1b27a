import assert from "node:assert/strict";
import * as fc from "fast-check";
import runner from "dino/runner";
import { emptyCourse, gapsOf, invincible, steady, survey, track, within } from "./track.ts";

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
const knobs = Object.entries(runner.tuning).map(([key, { min, max }]) => [key, between(min, max)]);
const tunings = fc.record(Object.fromEntries(knobs), { requiredKeys: [] });
/** Crowded courses, which come close to the floor on gaps. */
const crowded = fc.tuple(tunings, between(0, 0.6), between(0, 0.6))
  .map(([tuning, spawnMinGap, spawnMaxGap]) => ({ ...tuning, spawnMinGap, spawnMaxGap }));
const setups = fc.record({ seed: fc.nat(), tuning: fc.oneof(fc.constant({}), tunings, crowded) });
/** Actions that change every few ticks, round and round. */
const plays = fc.tuple(fc.array(fc.nat(3), { minLength: 1 }), fc.integer({ min: 1, max: 20 }))
  .map(([actions, every]) => (tick) => actions[Math.floor(tick / every) % actions.length]);

function property(name, ...rest) {
  Deno.test(name, () => fc.assert(fc.property(...rest), { seed: 1, numRuns: 150 }));
}

function isFinite(value) {
  if (typeof value === "object") return Object.values(value).every(isFinite);
  return typeof value !== "number" || Number.isFinite(value);
}

property("no number goes bad, nothing overlaps or sinks", setups, plays, (setup, play) => {
  const { state, step, height } = track({ ...setup, mods: [invincible] });
  for (let tick = 0; tick < 600; tick++) {
    step(play(tick));
    assert.ok(isFinite(state) && height() > -1e-9);
    state.obstacles.slice(1).forEach(({ x }, index) => {
      assert.ok(x > state.obstacles[index].x + state.obstacles[index].w);
    });
  }
});

property("nothing reaches the dino in the first 3 s", setups, (setup) => {
  const { state, player, step } = track(setup);
  for (let tick = 1; tick < 180; tick++) {
    step();
    assert.ok(state.obstacles.every(({ x }) => x > player.x + player.w), `tick ${tick}`);
  }
});

property("no gap is less than the dino's width and 0.35 s", setups, (setup) => {
  const course = survey({ ...setup, seconds: 20 });
  gapsOf(course).forEach((gap, index) => {
    within(gap, 40 / course[index + 1].arrivalSpeed + 0.35 - 1e-3, Infinity);
  });
});

property(
  "nothing passes through the dino between two ticks",
  between(100, 20_000),
  between(130, 600),
  between(9, 60),
  (speed, x, w) => {
    const { run, step, place } = track({ tuning: steady(speed), mods: [emptyCourse] });
    place({ x, w });
    step(0, 400);
    assert.ok(run.over);
  },
);

property("the same seed and inputs give the same hash", setups, plays, (setup, play) => {
  const [first, second] = [track(setup), track(setup)];
  for (let tick = 0; tick < 400; tick++) for (const { step } of [first, second]) step(play(tick));
  assert.deepEqual(first.run.summary(), second.run.summary());
});

property("the course does not depend on play", setups, plays, (setup, play) => {
  assert.deepEqual(survey({ ...setup, seconds: 12, play }), survey({ ...setup, seconds: 12 }));
});

Deno.test("each seed has a course of its own", () => {
  const courses = [1, 2, 3, 4, 5].map((seed) => JSON.stringify(survey({ seed, seconds: 10 })));
  assert.equal(new Set(courses).size, 5);
});
