import assert from "node:assert/strict";
import {
  animate,
  createAnimator,
  defineClip,
  defineMachine,
  defineSkeleton,
  retarget,
} from "dino/animation";
import * as fc from "fast-check";
import { assertNear, DT, playing, skeleton, still, wait } from "./creature.ts";

const hold = (angle: object) => defineClip({ angle });
const make = (source) => createAnimator(defineMachine({ skeleton, ...source }));
const run = defineClip({
  angle: { leg: [0.5, -0.5], head: 0.25 },
  y: { hips: -2 },
  events: { step: [0, 0.5] },
  travel: 60,
});

Deno.test("parameters choose the state, and a landing follows only a jump and plays out", () => {
  const creature = make({
    params: { speed: 0, grounded: true },
    states: {
      jump: { clip: still, when: (p) => !p.grounded },
      land: { clip: defineClip({ once: true, seconds: 0.2 }), from: ["jump"], finish: true },
      run: { clip: run, when: (p) => p.speed > 0 },
      idle: { clip: still },
    },
  });
  const after = (params, ticks = 1) => {
    Object.assign(creature.params, params);
    return wait(creature, ticks).state;
  };
  assert.equal(creature.state, "idle");
  assert.equal(after({ speed: 5 }), "run");
  assert.equal(after({ grounded: false }), "jump");
  assert.equal(after({ grounded: true }, 10), "land");
  assert.equal(after({ grounded: false }), "jump");
  assert.equal(after({ grounded: true }, 10), "land");
  assert.equal(after({}, 5), "run");
});

Deno.test("however often crossfades are interrupted, a bone never jumps", () => {
  const FADE_TICKS = 30;
  const state = (n) => ({
    clip: hold({ leg: n - 1 }),
    when: (p) => p.n === n,
    fade: FADE_TICKS * DT,
  });
  const holds = fc.array(fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 35 })), { size: "medium" });
  fc.assert(
    fc.property(holds, (holds) => {
      const creature = make({
        params: { n: 0 },
        states: { a: state(0), b: state(1), c: state(2) },
      });
      for (const [n, ticks] of holds) {
        creature.params.n = n;
        for (let tick = 0; tick < ticks; tick++) {
          const before = creature.pose.leg.angle;
          // A cut would be 1 or 2 radians. One fade over 2 radians peaks at 3 / FADE_TICKS a tick.
          assertNear(wait(creature, 1).pose.leg.angle, before, 4 / FADE_TICKS);
          assert.ok(creature.memory.plays[0].length <= FADE_TICKS + 2);
        }
        if (ticks > FADE_TICKS) assertNear(creature.pose.leg.angle, [-1, 0, 1, 0][n], 0);
      }
    }),
    { seed: 1, numRuns: 30, examples: [[Array.from({ length: 99 }, (_, n) => [n % 2 * 2, 1])]] },
  );
});

Deno.test("a somersault does not unwind as it fades out", () => {
  const flip = defineClip({ once: true, angle: { hips: [0, 6.2] } });
  const creature = make({
    params: { flip: true },
    states: { flip: { clip: flip, when: (p) => p.flip }, idle: { clip: still } },
  });
  wait(creature, 70).params.flip = false;
  for (let tick = 0; tick < 20; tick++) assertNear(wait(creature, 1).pose.hips.spin, 0.5, 0.5);
  assert.equal(creature.pose.hips.angle, 0);
});

Deno.test("synced gaits keep in step, and each footstep sounds once as they swap", () => {
  const creature = make({
    params: { low: false },
    states: { low: { clip: run, when: (p) => p.low, sync: true }, high: { clip: run, sync: true } },
  });
  const steady = make({ states: { run: { clip: run } } });
  for (let tick = 0; tick < 200; tick++) {
    creature.params.low = tick % 14 < 7;
    assertNear(wait(creature, 1).pose.leg.angle, wait(steady, 1).pose.leg.angle, 1e-9);
    assert.deepEqual(creature.events, steady.events);
  }
  assertNear(creature.x, steady.x, 1e-9);
});

Deno.test("a masked layer bites by its weight while the legs run on", () => {
  const bite = defineClip({ angle: { head: 1, jaw: 0.5, leg: 3 }, events: { snap: 0.25 } });
  for (const [additive, weight, head] of [[false, 1, 1], [false, 0.5, 0.625], [true, 0.5, 0.75]]) {
    const states = { bite: { clip: bite, when: (p) => p.biting } };
    const creature = make({
      params: { biting: true },
      states: { run: { clip: run } },
      layers: { jaws: { mask: ["head"], weight: () => weight, additive, states } },
    });
    animate(creature, 0.5);
    assert.deepEqual(creature.events, ["step", "snap"]);
    assertNear(creature.pose.leg.angle, -0.5);
    assertNear(creature.pose.head.angle, head);
    assertNear(creature.pose.jaw.angle, head + 0.5 * weight);

    creature.params.biting = false;
    assertNear(wait(creature, 1).pose.head.angle, head, 0.05);
    assertNear(wait(creature, 10).pose.jaw.angle, 0.25);
  }
});

Deno.test("root motion goes as far as the clip says, by facing, size and keys", () => {
  assertNear(wait(playing({ travel: 40, seconds: 0.5 }), 90).x, 120);
  assertNear(wait(playing({ travel: 40 }, { facing: -1, scale: 2 }), 90).x, -120);
  assertNear(wait(playing({ travel: [0, 4, 30] }), 90).x, 34);
  assertNear(wait(playing({ travel: 30, once: true }), 90).x, 30);
});

Deno.test("at a wall a walker stops, feet and all, where its stride had got to", () => {
  const walk = { angle: { leg: [0.5, -0.5] }, events: { step: [0, 0.5] }, travel: 60 };
  const walker = playing(walk);
  const toWall = (dx) => Math.min(dx, 80.5 - walker.x);
  assert.equal(wait(walker, 80, toWall).blocked, false);
  assert.equal(wait(walker, 1, toWall).blocked, true);

  const free = playing(walk);
  animate(free, 80.5 / 60);
  for (let tick = 0; tick < 60; tick++) {
    assertNear(wait(walker, 1, toWall).pose.foot.x, free.pose.foot.x, 1e-9);
    assert.deepEqual([walker.x, walker.events, walker.blocked], [80.5, [], true]);
  }
  walker.facing = -1;
  assertNear(wait(walker, 10, toWall).x, 70.5);
});

Deno.test("a walker that waits at a wall stays blocked until the wall goes", () => {
  const walker = make({
    params: { stuck: false },
    states: { wait: { clip: still, when: (p) => p.stuck }, run: { clip: run } },
  });
  const states = (ticks: number, wall: number) =>
    Array.from({ length: ticks }, () => {
      walker.params.stuck = walker.blocked;
      return wait(walker, 1, (dx) => Math.min(dx, wall - walker.x)).state;
    });
  assert.deepEqual(new Set(states(60, 4.5).slice(5)), new Set(["wait"]));
  assert.deepEqual(states(3, 99), ["wait", "run", "run"]);
});

Deno.test("a creature starts in the state that its own parameters choose, with no fade", () => {
  const states = { low: { clip: hold({ leg: 1 }), when: (p) => p.low }, high: { clip: still } };
  const machine = defineMachine({ skeleton, params: { low: false }, states });
  assert.equal(createAnimator(machine, { params: { low: true } }).pose.leg.angle, 1);
  assert.equal(createAnimator(machine).state, "high");
});

Deno.test("a lunge at a wall still plays to its end", () => {
  const lunger = wait(playing({ once: true, travel: 30, angle: { leg: [0, 1] } }), 61, () => 0);
  assert.deepEqual([lunger.x, lunger.pose.leg.angle], [0, 1]);
});

Deno.test("a retargeted machine moves bones by name, in proportion", () => {
  const machine = defineMachine({ skeleton, states: { run: { clip: run } } });
  const tall = defineSkeleton({ hips: { at: [0, -40] }, shin: { parent: "hips" } });
  const ninja = createAnimator(retarget(machine, tall, { rename: { leg: "shin", head: null } }));
  animate(ninja, 0.5);
  assert.deepEqual([ninja.pose.shin.angle, ninja.pose.hips.y, ninja.x], [-0.5, -44, 60]);
  assert.throws(
    () => retarget(machine, tall, { rename: { leg: "shin" } }),
    /state "run" moves the bone "head", but the skeleton has only: hips, shin. Add the bone, or/,
  );
});

Deno.test("a bad machine or step is refused by name", () => {
  const only = (state) => () => make({ states: { go: state } });
  assert.throws(only({ clip: hold({ lge: 1 }) }), /state "go" moves the bone "lge"/);
  assert.throws(only({}), /"go": it needs a clip/);
  assert.throws(only({ clip: still, from: ["jmup"] }), /follows "jmup"/);
  assert.throws(only({ clip: still, finish: true }), /a loop cannot finish/);
  assert.throws(only({ clip: still, fade: -1 }), /fade is -1/);
  assert.throws(only({ clip: still, rate: 2 }), /rate must be a function/);
  assert.throws(only({ clip: still, rate: (p) => p.sped / 2 }), /rate of the state "go" is NaN/);
  const layered = (top) => () => make({ states: {}, layers: { top: { states: {}, ...top } } });
  assert.throws(layered({ mask: ["hed"] }), /layer "top" moves the bone "hed"/);
  assert.throws(layered({ weight: () => NaN }), /layer "top" is NaN/);
  assert.throws(() => playing({}, { facing: 0 }), /facing is 0/);
  assert.throws(() => playing({}, { x: NaN }), /at NaN, 0/);
  assert.throws(() => animate(playing({}), undefined), /step is undefined/);
  assert.throws(() => animate(playing({ travel: 9 }), DT, () => {}), /allowed undefined/);
});
