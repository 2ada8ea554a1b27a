/** The same scenes here and in planck. It steps 8 times a tick, so that both integrate alike. */
import assert from "node:assert/strict";
import { addBody, addJoint, box, circle, createWorld, polygon, type World } from "dino/physics";
import { inPlanck } from "./planck.ts";
import { floored, run, stack } from "./scenes.ts";

/** Each body must agree at each tick, in units and radians. */
function agrees(name: string, units: number, radians: number, ticks: number, build: () => World) {
  Deno.test(`planck agrees on ${name}, to ${units} units and ${radians} radians`, () => {
    const world = build();
    const reference = inPlanck(world);
    let [apart, turned] = [0, 0];
    run(world, ticks, () => {
      for (let i = 0; i < 8; i++) reference.step(1 / 480);
      for (const body of world.bodies) {
        const { x, y, angle } = reference.read(body.id);
        apart = Math.max(apart, Math.hypot(x - body.x, y - body.y));
        turned = Math.max(turned, Math.abs(angle - body.angle));
      }
    });
    assert.ok(apart <= units && turned <= radians, `${apart} units and ${turned} radians apart`);
  });
}

agrees("a damped throw", 0.001, 0.001, 120, () => {
  const world = createWorld();
  addBody(world, { shape: box(20, 10), vx: 500, vy: -900, spin: 7, damping: 0.5, spinDamping: 1 });
  return world;
});

agrees("a box that skids to a stop, and a ball that skids into a roll", 1, 0.02, 90, () => {
  const world = floored();
  addBody(world, { shape: box(40, 20), x: -500, y: -10, vx: 600, friction: 0.4 });
  addBody(world, { shape: circle(15), y: -15, vx: 400, friction: 0.2 });
  return world;
});

agrees("a tilted box and a wedge that fall and settle", 2, 0.05, 120, () => {
  const world = floored();
  addBody(world, { shape: box(40, 30), y: -80, angle: 0.4 });
  addBody(world, { shape: polygon([[0, 0], [60, 0], [20, -25]]), x: 200, y: -60, angle: -0.3 });
  return world;
});

agrees("a box that shunts another", 0.5, 0.01, 90, () => {
  const world = floored();
  addBody(world, { shape: box(40, 20), x: -100, y: -10, vx: 700, mass: 2 });
  addBody(world, { shape: box(40, 20), y: -10, mass: 1 });
  return world;
});

agrees("a double pendulum", 0.1, 0.001, 90, () => {
  const world = createWorld();
  const upper = addBody(world, { shape: box(10, 100), y: 50, vx: 100, spin: -2 });
  const lower = addBody(world, { shape: box(10, 100), y: 150, vx: 400, spin: -4 });
  addJoint(world, { type: "revolute", b: upper.id, x: 0, y: 0 });
  addJoint(world, { type: "revolute", a: upper.id, b: lower.id, x: 0, y: 100 });
  return world;
});

agrees("an arm that falls to its limit", 0.5, 0.02, 60, () => {
  const world = createWorld();
  const arm = addBody(world, { shape: box(80, 10), x: 40 });
  addJoint(world, { type: "revolute", b: arm.id, x: 0, y: 0, min: -0.5, max: 0.7 });
  return world;
});

agrees("boxes that swing by a corner, on a rod and on a rope", 0.01, 0.001, 60, () => {
  const world = createWorld();
  for (const [type, x] of [["distance", 0], ["rope", 500]] as const) {
    const { id } = addBody(world, { shape: box(30, 30), x: x + 60, y: 100 });
    addJoint(world, { type, b: id, ax: x, ay: 0, bx: x + 45, by: 85 });
  }
  return world;
});

agrees("a weight that swings on a spring", 0.001, 0.001, 120, () => {
  const world = createWorld();
  const { id } = addBody(world, { shape: circle(10), x: 80, y: 60 });
  addJoint(world, { type: "spring", b: id, ax: 0, ay: 0, frequency: 1.5, damping: 0.1 });
  return world;
});

// Planck keeps a skin of 0.3 units between polygons, and ten of them add up.
agrees("a stack of ten", 3, 0.01, 60, () => stack(30));
