import assert from "node:assert/strict";
import {
  addRagdoll,
  animate,
  createAnimator,
  defineClip,
  defineMachine,
  defineSkeleton,
  followRagdoll,
  removeRagdoll,
} from "dino/animation";
import { addBody, box, createWorld, findBody, stepWorld } from "dino/physics";
import { near, within } from "../runner/track.ts";

const DT = 1 / 60;
const skeleton = defineSkeleton({
  trunk: { at: [0, -60], tip: [0, -20], width: 12 },
  thigh: { parent: "trunk", tip: [0, 16], angle: 0.3 },
  shin: { parent: "thigh", at: [0, 16], tip: [0, 16] },
  spur: { parent: "shin", at: [0, 16] },
});
const kick = defineClip({ seconds: 1, angle: { thigh: [0.4, -0.4], shin: [0, 0.4] } });
const machine = defineMachine({ skeleton, states: { kick: { clip: kick } } });

/** A creature in mid-kick, which is crossing the field at 120 units/s. */
function kicking(stance = {}) {
  const animator = createAnimator(machine, stance);
  for (let tick = 0; tick < 12; tick++) {
    animator.x += 120 * DT;
    animate(animator, DT);
  }
  return animator;
}

function floored() {
  const world = createWorld();
  addBody(world, { type: "static", shape: box(4000, 100), y: 50 });
  return world;
}

function step(world, animator, ragdoll, weight) {
  stepWorld(world, DT);
  followRagdoll(world, animator, ragdoll, weight);
  animate(animator, DT);
}

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

for (const stance of [{}, { facing: -1, scale: 2 }]) {
  const who = stance.facing ? "a giant facing left" : "a creature";

  Deno.test(`${who} goes limp with each bone where it was, and moving as it was`, () => {
    const animator = kicking(stance);
    const before = structuredClone(animator.pose);
    const world = createWorld();
    const ragdoll = addRagdoll(world, animator);
    assert.deepEqual([Object.keys(ragdoll), world.joints.length], [["trunk", "thigh", "shin"], 2]);

    // The middle of the shin moves as the mean of its two ends does.
    const shin = findBody(world, ragdoll.shin.id);
    assert.ok(Math.abs(before.shin.spin) > 0.5);
    near(shin.spin, before.shin.spin);
    for (const key of ["x", "y"]) near(shin[key], (before.shin[key] + before.spur[key]) / 2);
    for (const key of ["vx", "vy"]) near(shin[key], (before.shin[key] + before.spur[key]) / 2, 0.5);

    followRagdoll(world, animator, ragdoll);
    animate(animator, DT);
    for (const name in before) near(apart(animator.pose[name], before[name]), 0);
  });

  Deno.test(`${who} falls in one piece, bends within its limits, and lies still`, () => {
    const animator = kicking(stance);
    const { pose, facing, scale } = animator;
    const world = floored();
    const ragdoll = addRagdoll(world, animator, { limits: { thigh: [-1, 0.5], shin: [0, 1.5] } });
    for (let tick = 0; tick < 300; tick++) {
      step(world, animator, ragdoll);
      near(apart(pose.thigh, pose.shin), 16 * scale, 2 * scale);
      within((pose.thigh.angle - pose.trunk.angle) * facing - 0.3, -1.25, 0.75);
      within((pose.shin.angle - pose.thigh.angle) * facing, -0.25, 1.75);
    }
    within(pose.trunk.y, -20 * scale, 0);
    near(pose.trunk.vx, 0, 1);
  });
}

Deno.test("a ragdoll blends back out to the clips with no jump, and leaves nothing behind", () => {
  const [animator, control] = [kicking(), kicking()];
  const world = floored();
  const ragdoll = addRagdoll(world, animator);
  for (let tick = 0; tick <= 180; tick++) {
    const before = { ...animator.pose.spur };
    step(world, animator, ragdoll, (180 - tick) / 60);
    animate(control, DT);
    if (tick >= 120) within(apart(animator.pose.spur, before), 0, 5);
  }
  near(apart(animator.pose.spur, control.pose.spur), 0);
  removeRagdoll(world, animator, ragdoll);
  assert.deepEqual([world.bodies.length, world.joints.length, animator.overlay], [1, 0, null]);
});

Deno.test("limits that do not fit are refused by name, and no body is made", () => {
  const world = createWorld();
  const attempt = (limits) => () => addRagdoll(world, kicking(), { limits });
  assert.throws(attempt({ spur: [0, 1] }), /no bone "spur" with a sprite or a tip. Try: trunk/);
  assert.throws(attempt({ shin: [1, 0] }), /the limits of "shin" are \[1, 0\]/);
  assert.throws(attempt({ shin: [0, NaN] }), /the limits of "shin" are \[0, NaN\]/);
  assert.equal(world.bodies.length, 0);
});
