import assert from "node:assert/strict";
import { obstacleKind } from "dino/runner";
import { emptyCourse, gapsOf, JUMP, mod, near, PRESETS, presetTuning } from "./track.ts";
import { steady, survey, track, within } from "./track.ts";

const adding = (kind) => mod({ adds: [obstacleKind({ name: "crate", w: 30, h: 30, ...kind })] });

Deno.test("cacti are small or tall, at most 60 high, alone or in groups of up to three", () => {
  const shapes = Map.groupBy(survey({ seconds: 300 }), ({ kind }) => kind);
  assert.deepEqual([...shapes.keys()].sort(), ["cactus-small", "cactus-tall"]);
  assert.ok(shapes.get("cactus-tall").every(({ h }) => h === 60));
  assert.ok(shapes.get("cactus-small").every(({ h }) => h < 60));
  for (const cacti of shapes.values()) {
    const one = Math.min(...cacti.map(({ w }) => w));
    assert.deepEqual(new Set(cacti.map(({ w }) => w / one)), new Set([1, 2, 3]));
  }
});

Deno.test("no kind comes more than three times running", () => {
  const kinds = survey({ seconds: 600 }).map(({ kind }) => kind);
  const streak = (length) => (kind, index) =>
    index + length <= kinds.length && kinds.slice(index, index + length).every((k) => k === kind);
  assert.ok(kinds.some(streak(3)));
  assert.ok(!kinds.some(streak(4)));
});

/** Seconds of take-offs from which a held jump clears an obstacle, found by trying each tick. */
function takeOffWindow({ w, h }, speed) {
  let clears = 0;
  for (let wait = 0; wait < 60; wait++) {
    const { run, step, place } = track({ tuning: steady(speed), mods: [emptyCourse] });
    place({ x: 120 + speed, w, h });
    step(0, wait);
    step(JUMP, 100 - wait);
    if (!run.over) clears++;
  }
  return clears / 60;
}

Deno.test("a group appears only when a held jump has 0.35 s in which to take off", () => {
  let groups = 0;
  for (const speed of [240, 280, 320, 360, 420, 500]) {
    const course = survey({ seconds: 120, tuning: steady(speed) });
    for (const cacti of Map.groupBy(course, ({ kind }) => kind).values()) {
      cacti.sort((a, b) => b.w - a.w);
      if (cacti[0].w === cacti.at(-1).w) continue;
      groups++;
      within(takeOffWindow(cacti[0], speed), 0.35, 1);
    }
  }
  assert.ok(groups >= 6);
});

for (
  const [when, tuning, least, most] of [
    ["base speed", { speedUpPerScore: 0 }, 0.8, 1.5],
    ["top speed", { speedUpPerScore: 10 }, 0.6, 0.9],
  ]
) {
  Deno.test(`gaps at ${when} fill the range from ${least} to ${most} s`, () => {
    const gaps = gapsOf(survey({ seconds: 400, tuning }).slice(5));
    within(Math.min(...gaps), least - 1e-6, least + 0.03);
    within(Math.max(...gaps), most - 0.03, most + 1e-6);
  });
}

for (const preset of PRESETS) {
  Deno.test(`${preset} keeps each gap within its tuning, and narrows them with speed`, () => {
    const { tuning } = track({ tuning: presetTuning(preset) }).state;
    const gaps = gapsOf(survey({ seconds: 300, tuning }));
    for (const gap of gaps) within(gap, tuning.spawnMinGap - 1e-6, tuning.spawnMaxGap);
    const sum = (some) => some.reduce((a, b) => a + b);
    assert.ok(sum(gaps.slice(-15)) < sum(gaps.slice(0, 15)) * 0.85);
  });
}

Deno.test("a contributed kind comes from its least speed on, at each of its altitudes", () => {
  const mods = [adding({ minSpeed: 450, altitude: [5, 110] })];
  const crates = survey({ seconds: 200, mods }).filter(({ kind }) => kind === "crate");
  const { groundY } = track().state;
  assert.deepEqual(new Set(crates.map(({ y, h }) => groundY - y - h)), new Set([5, 110]));
  for (const { speed, w } of crates) assert.ok(speed >= 450 && w === 30);
});

Deno.test("a kind's weight sets how often it comes, and at 0 it never does", () => {
  const share = (weight) => {
    const course = survey({ seconds: 400, mods: [adding({ weight })] });
    return course.filter(({ kind }) => kind === "crate").length / course.length;
  };
  assert.equal(share(0), 0);
  near(share(1), 1 / 3, 0.08);
  near(share(1000), 3 / 4, 0.02);
});

Deno.test("a kind that moves by itself still arrives in its turn", () => {
  for (const vx of [-200, -60, 60, 150]) {
    const course = survey({ seconds: 120, tuning: steady(400), mods: [adding({ vx })] });
    assert.ok(course.some(({ kind }) => kind === "crate"));
    // The survey times an edge by the ground's speed, which is out by under a tick for these.
    for (const gap of gapsOf(course)) within(gap, 0.6 - 1 / 60, Infinity);
  }
});

Deno.test("obstacles that have gone by are dropped", () => {
  const { state, step, place } = track({ mods: [emptyCourse] });
  place({ x: 200, altitude: 200 });
  step(0, 120);
  assert.equal(state.obstacles.length, 0);
});
