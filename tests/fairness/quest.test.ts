/** Dino Quest is held to the plain runner's rules of fairness. */
import assert from "node:assert/strict";
import { definePlugin } from "dino";
import { BossDefeated, RegionEntered } from "dino/quest";
import runner, { Fell, Hit } from "dino/runner";
import { createFrame } from "../../core/frame/frame.ts";
import { startRun } from "../../core/run.ts";
import { ITEMS } from "../../plugins/quest/upgrades-items.ts";
import { questCourse } from "./courses.ts";
import { createEyes } from "./eyes.ts";
import { prove, TWO_BOSSES } from "./proof.ts";
import { PHONE, shareThroughOpening } from "./survival.ts";

/** Through each region and both bosses, and back into the desert. */
const TOUR_TICKS = 135 * 60;
const [JUMP, DUCK] = [1, 2];

const unhurt = definePlugin({
  name: "unhurt",
  requires: [runner],
  init(game) {
    game.on(Hit, (hit) => hit.cancelled = true);
    game.on(Fell, (fall) => fall.cancelled = true);
  },
});

const withPlugins = (setup, ...more) => ({ ...setup, plugins: [...setup.plugins, ...more] });

function witness(names) {
  return definePlugin({
    name: "witness",
    init(game) {
      game.on(BossDefeated, ({ boss }) => names.push(boss));
      game.on(RegionEntered, ({ region }) => names.push(region));
    },
  });
}

Deno.test("the solver beats both of Dino Quest's bosses, with no upgrades", () => {
  for (const seed of [1, 2, 3]) {
    const names = [];
    assert.ok(prove(withPlugins(questCourse(seed), witness(names)), TWO_BOSSES).beaten);
    assert.deepEqual(new Set(names), new Set(["jungle", "crab", "glacier", "owl"]));
  }
});

for (const style of ["holding", "tapping"]) {
  Deno.test(`${style}, the bot passes ten obstacles of Dino Quest in 80% of runs`, () => {
    const share = shareThroughOpening(questCourse, style, 30);
    assert.ok(share >= 0.8, `It got past in ${share}.`);
  });
}

Deno.test("neither play nor upgrades change Dino Quest's course", () => {
  function survey(play, saves) {
    const run = startRun(withPlugins(questCourse(7, saves), unhurt));
    const { runner, floor, terrain } = run.states();
    const course = [];
    while (run.tick < TOUR_TICKS) {
      run.step([play(run.tick)]);
      if (run.tick % 30) continue;
      const things = [runner.obstacles, floor.pits, floor.ledges, terrain.springboards].flat();
      course.push(runner.speed, things.map(({ kind, x, y, w, h }) => [kind, x, y, w, h]));
    }
    assert.equal(run.states().bosses.round, 2);
    return course;
  }
  const levels = Object.fromEntries(ITEMS.map(({ name, prices }) => [name, prices.length]));
  const busy = (tick) => tick % 97 < 80 ? JUMP * +(tick % 97 !== 12) : DUCK;
  assert.deepEqual(survey(busy, { upgrades: { levels } }), survey(() => 0));
});

Deno.test("an upright phone shows each of Dino Quest's hazards for 0.9 s before it arrives", () => {
  const run = startRun(withPlugins(questCourse(7), unhurt));
  const { runner: { obstacles, player }, floor, bosses } = run.states();
  const [frame, ticksSeen, arrived] = [createFrame(), new Map(), new Set()];
  while (run.tick < TOUR_TICKS) {
    run.step();
    run.draw(PHONE, frame);
    const hazards = {
      obstacle: obstacles.filter(({ kind }) => !kind.startsWith("boss-")),
      pit: floor.pits,
      // A shot is on show from when the boss takes it up, which is before it is an obstacle.
      shot: bosses.shots,
    };
    for (const [name, list] of Object.entries(hazards)) {
      for (const { id, x } of list) {
        const seen = ticksSeen.get(id) ?? 0;
        if (x <= player.x + player.w) {
          assert.ok(seen >= 54, `A ${name} showed for ${seen} ticks, at tick ${run.tick}.`);
          arrived.add(name);
        } else if (x <= frame.camera.x + frame.camera.w) ticksSeen.set(id, seen + 1);
      }
    }
  }
  assert.equal(arrived.size, 3);
});

Deno.test("the bot sees obstacles where there are some, and takes no coin or boss for one", () => {
  const run = startRun(withPlugins(questCourse(7), unhurt));
  const { obstacles } = run.states().runner;
  const [look, frame, kinds] = [createEyes(), createFrame(), new Set()];
  const [seen, met] = [new Set(), new Set()];
  while (run.tick < TOUR_TICKS) {
    run.step();
    if (run.tick % 10) continue;
    run.draw(PHONE, frame);
    for (const { kind } of obstacles) met.add(kind);
    for (const { is, x } of look(frame).things) {
      kinds.add(is);
      if (is !== "obstacle") continue;
      const real = obstacles.find((one) => x > one.x - 20 && x < one.x + one.w + 20);
      assert.ok(real, `It saw something at ${x}, at tick ${run.tick}.`);
      seen.add(real.kind);
    }
  }
  assert.deepEqual(seen, met);
  assert.deepEqual(kinds, new Set(["obstacle", "gap", "springboard"]));
});
