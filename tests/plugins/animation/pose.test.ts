import assert from "node:assert/strict";
import { definePlugin, defineSprite } from "dino";
import { animate, defineSkeleton, drawPose } from "dino/animation";
import * as fc from "fast-check";
import { plainResources } from "../../../core/frame/resources.ts";
import { createFrame, createFrames, createPresenter, plainView } from "../../../core/frame/mod.ts";
import { startRun } from "../../../core/run.ts";
import { assertNear, DT, playing, skeleton, wait } from "./creature.ts";

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

Deno.test("the bind pose cannot be changed, and a bad bone is refused by name", () => {
  assert.throws(() => skeleton.bones[0].at[1] = 0, TypeError);
  assert.throws(() => skeleton.bones[0].angle = 1, TypeError);
  assert.throws(() => skeleton.bones.pop(), TypeError);
  assert.throws(() => defineSkeleton({ a: { parent: "b" } }), /"a": its parent "b" is not/);
  assert.throws(() => defineSkeleton({ a: { parent: "b" }, b: { parent: "a" } }), /own ancestor/);
  assert.throws(() => defineSkeleton({ a: { at: [0, NaN] } }), /"a": its at is 0,NaN/);
  assert.throws(() => defineSkeleton({ a: { spring: {} } }), /a spring needs a tip/);
  assert.throws(() => defineSkeleton({ a: { spring: { hertz: -1 } } }), /hertz is -1/);
});

Deno.test("an attachment point follows its bones, whichever way the creature faces", () => {
  for (const facing of [1, -1]) {
    const stance = { x: 100, y: 50, facing, scale: 2 };
    const { foot } = playing({ angle: { hips: 0.25, leg: 0.5 } }, stance).pose;
    assertNear(foot.x, 100 - facing * 40 * Math.sin(0.75));
    assertNear(foot.y, 10 + 40 * Math.cos(0.75));
    assertNear(foot.angle, facing * 0.75);
  }
});

Deno.test("each bone has its velocity in the field, and a teleport gives it none", () => {
  const creature = playing({ angle: { leg: [-1, 1] }, once: true, travel: 30 });
  // At the middle of an ease over 2 radians in a second, the leg is upright and turns at 3 rad/s.
  const { foot } = wait(creature, 30).pose;
  assertNear(foot.spin, 3, 0.01);
  assertNear(foot.vx, 30 - 20 * 3, 0.1);
  creature.x += 500;
  animate(creature, 0);
  assert.deepEqual([foot.vx, foot.vy, foot.spin], [0, 0, 0]);
});

function tailed(spring) {
  return playing(
    {},
    {},
    defineSkeleton({
      hips: {},
      tail: { parent: "hips", tip: [-10, 0], spring },
      end: { parent: "tail", at: [-10, 0], tip: [-10, 0], spring },
    }),
  );
}

Deno.test("a tail drops behind a leap, and wobbles at its own frequency", () => {
  const creature = tailed({ hertz: 2, damping: 0 });
  const sides = Array.from({ length: 120 }, () => {
    creature.y -= 0.5;
    return Math.sign(wait(creature, 1).pose.tail.angle);
  });
  assert.equal(sides[0], -1);
  assert.equal(sides.filter((side, tick) => tick && side !== sides[tick - 1]).length, 7);
});

Deno.test("any spring, however shaken, keeps within its limit and comes to rest", () => {
  const shakes = fc.array(fc.tuple(between(-1e4, 1e4), between(-1e4, 1e4), between(1e-4, 1)));
  fc.assert(
    fc.property(between(1, 1000), between(0, 1), shakes, (hertz, damping, shakes) => {
      const creature = tailed({ hertz, damping, limit: 0.7 });
      const { tail, end } = creature.pose;
      for (const [x, y, dt] of shakes) {
        animate(Object.assign(creature, { x, y }), dt);
        assertNear(tail.angle, 0, 0.7 + 1e-9);
        assertNear(end.angle, tail.angle, 0.7 + 1e-9);
      }
      wait(creature, 2400);
      assertNear(end.angle, 0, 0.01);
    }),
    { seed: 1, numRuns: 25, examples: [[1, 0, [[0, 99, DT]]]] },
  );
});

Deno.test("a tumbling overlay blends in and out with no jump, and limbs stay on", () => {
  const creature = playing({});
  const { hips, leg, head, foot } = creature.pose;
  for (let tick = 0; tick <= 240; tick++) {
    const angle = Math.min(tick, 130) * 0.1;
    const [c, s] = [Math.cos(angle), Math.sin(angle)];
    const pose = {
      hips: { x: 30, y: -20, angle },
      head: { x: 30 + 10 * c + 10 * s, y: -20 + 10 * s - 10 * c, angle: angle + 1 },
    };
    const weight = Math.min(1, tick / 60, (240 - tick) / 60);
    creature.overlay = { weight, pose };
    wait(creature, 1);
    assertNear(hips.spin, 0, tick > 130 ? 0.5 : 12);
    assertNear(apart(hips, head), Math.hypot(10, 10), 1e-6);
    assertNear(apart(leg, foot), 20, 1e-6);
    if (weight === 1) assertNear(apart(head, pose.head), 0, 1e-6);
  }
  assert.deepEqual([hips.x, hips.angle, head.angle], [0, 0, 0]);
});

/** Draws a creature now and after `change`, and gives the sprite that is shown half way between. */
function halfWay(creature, change, looks = {}) {
  const draw = (_game, _state, pen) => drawPose(pen, creature, looks);
  const field = { w: 400, h: 400 };
  const run = startRun({
    seed: 1,
    plugins: [definePlugin({ name: "stage", field, state: () => ({ score: 0 }), draw })],
  });
  const [frames, known] = [createFrames(), plainResources()];
  for (const step of [() => {}, change]) {
    step();
    const [frame, before] = [createFrame(), JSON.stringify(creature)];
    run.draw(plainView(400, 400), frame);
    assert.equal(JSON.stringify(creature), before);
    known.learn(frame.assets);
    frames.push(frame);
  }
  let shown;
  const bitmap = (_, x, y, w, h, flipped, angle) => shown = { x, y, w, h, flipped, angle };
  const renderer = { begin() {}, end() {}, rect() {}, opacity() {}, bitmap };
  createPresenter(renderer)(frames, 0.5, known, { viewport: { x: 0, y: 0, ...field } });
  return shown;
}

const plank = defineSprite({ palette: { k: "ink" }, pixels: "kkkk", scale: 10 });
const arm = defineSkeleton({ arm: { look: plank, pivot: [0, 5] } });

Deno.test("a sprite turns about its pivot, and passes π between ticks without a spin", () => {
  const creature = playing({}, { x: 200, y: 200 }, arm);
  const turnTo = (angle) => {
    creature.overlay = { weight: 1, pose: { arm: { x: 200, y: 200, angle } } };
    wait(creature, 1);
  };
  turnTo(3.1);
  const { x, y, angle } = halfWay(creature, () => turnTo(3.2));
  assert.deepEqual([x, y], [160, 195]);
  assertNear(Math.cos(angle), -1);
});

Deno.test("turning round mirrors at once, and a look can be hidden", () => {
  const creature = playing({}, { x: 200, y: 200, scale: 2 }, arm);
  const shown = halfWay(creature, () => wait(Object.assign(creature, { facing: -1 }), 1));
  assert.deepEqual(shown, { x: 120, y: 190, w: 80, h: 20, flipped: true, angle: 0 });
  assert.equal(halfWay(creature, () => {}, { arm: null }), undefined);
});
