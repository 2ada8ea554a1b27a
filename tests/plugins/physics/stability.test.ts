import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  addBody,
  addJoint,
  box,
  capsule,
  circle,
  createWorld,
  findBody,
  type Joint,
  polygon,
  type World,
} from "dino/physics";
import { addDoll, floored, near, pyramid, run, stack } from "./scenes.ts";

const MINUTE = 3600;
const number = (min: number, max: number) => fc.integer({ min, max });
const shapes = fc.constantFrom(circle(3), box(6, 6), box(40, 6), capsule(6, 20), circle(30));

function assertStands(world: World, ticks: number, units: number): void {
  const starts = world.bodies.map(({ x, y }) => ({ x, y }));
  run(world, ticks);
  world.bodies.forEach((body, index) => {
    near(Math.hypot(body.x - starts[index].x, body.y - starts[index].y), 0, units);
    near(body.angle, 0, 0.03);
  });
}

Deno.test("a crooked stack of 10 stands for a minute, awake, to within a unit", () => {
  for (const size of [12, 30, 100]) assertStands(stack(size, { sleeping: false }), MINUTE, 1);
});

Deno.test("a stack of the smallest boxes stands, given more iterations", () => {
  assertStands(stack(6, { iterations: 16 }), MINUTE, 1);
});

// It is asleep for most of the minute, which keeps this quick. The benchmark keeps it awake.
Deno.test("a pyramid of 210 stands for a minute, and falls asleep of itself", () => {
  const world = pyramid(20);
  assertStands(world, MINUTE, 1.5);
  assert.equal(world.bodies.filter((body) => body.asleep).length, 211);
});

Deno.test("a heap of all shapes and sizes stays in its bin, and comes to rest", () => {
  const world = floored();
  for (const x of [-120, 120]) addBody(world, { shape: box(4, 6000), x, type: "static" });
  const heap = Array.from({ length: 60 }, (_, i) => {
    const size = 8 + i * 13 % 37;
    const wedge = polygon([[0, 0], [size, 0], [size / 3, size]]);
    const shape = [box(size, size), circle(size / 2), capsule(size, 7), wedge][i % 4];
    const place = { x: i % 3 * 60 - 60 + i % 7, y: -40 - i * 20, angle: i };
    return addBody(world, { shape, ...place, spinDamping: 1 });
  });
  run(world, 900);
  assert.ok(heap.every(({ x, y, asleep }) => asleep && Math.abs(x) < 120 && y < 0));
});

Deno.test("a box bears one of 20 times its mass", () => {
  const world = floored();
  addBody(world, { shape: box(30, 30), y: -15, mass: 1 });
  addBody(world, { shape: box(30, 30), y: -45, mass: 20 });
  assertStands(world, 300, 0.5);
});

Deno.test("bodies that start inside each other part without being thrown", () => {
  const world = createWorld({ gravityY: 0 });
  const [a, b] = [0, 5].map((x) => addBody(world, { shape: box(40, 40), x }));
  run(world, 60, () => assert.equal(Math.hypot(a.vx, a.vy, b.vx, b.vy), 0));
  near(b.x - a.x, 40, 0.2);
});

Deno.test("a box slides over a floor of tiles without tripping", () => {
  const world = createWorld();
  for (let x = 0; x < 1000; x += 20) {
    addBody(world, { shape: box(20, 20), x, y: 10, type: "static" });
  }
  const body = addBody(world, { shape: box(20, 20), y: -10, friction: 0 });
  for (const vx of [60, 600]) {
    body.vx = vx;
    run(world, 60);
    near(body.vx, vx, 0.01);
  }
});

Deno.test("a fast body stays inside thin walls, whatever its shape, spin and bounce", () => {
  const flights = fc.record({
    shape: shapes,
    vx: number(-20_000, 20_000),
    vy: number(-20_000, 20_000),
    spin: number(-60, 60),
    restitution: fc.constantFrom(0, 0.5, 1),
  });
  fc.assert(
    fc.property(flights, (flight) => {
      const world = createWorld();
      for (const side of [-100, 100]) {
        addBody(world, { shape: box(1, 220), x: side, type: "static" });
        addBody(world, { shape: box(220, 1), y: side, type: "static" });
      }
      const body = addBody(world, flight);
      run(world, 30, () => assert.ok(Math.abs(body.x) < 100 && Math.abs(body.y) < 100));
    }),
    { seed: 8, numRuns: 150 },
  );
});

Deno.test("a body that is struck during a step does not pass through a thin wall", () => {
  fc.assert(
    fc.property(shapes, number(1000, 6000), number(0, 30), (shape, vx, gap) => {
      const world = createWorld({ gravityY: 0 });
      addBody(world, { shape: box(1, 4000), x: shape.reach + 1 + gap, type: "static" });
      const struck = addBody(world, { shape, restitution: 0.5 });
      const hammer = addBody(world, { shape: box(40, 40), x: -130, vx, mass: struck.mass * 50 });
      run(world, 20, () => assert.ok(Math.max(struck.x, hammer.x) < world.bodies[0].x));
    }),
    { seed: 8, numRuns: 100 },
  );
});

Deno.test("a fast body hits a loose plank, a fast paddle hits it, and a near miss is a miss", () => {
  const world = createWorld({ gravityY: 0 });
  const plank = addBody(world, { shape: box(2, 60), x: 125 });
  const bullet = addBody(world, { shape: circle(3), vx: 3000 });
  const paddle = addBody(world, { shape: box(2, 60), y: 300, vx: 3000, type: "kinematic" });
  const ball = addBody(world, { shape: circle(3), x: 125, y: 300 });
  addBody(world, { shape: box(20, 20), x: 140, y: 600, angle: 0.7, type: "static" });
  const passer = addBody(world, { shape: circle(3), y: 582, vx: 3000 });
  run(world, 10);
  assert.ok(bullet.x < plank.x && paddle.x < ball.x);
  assert.deepEqual([passer.vx, passer.vy], [3000, 0]);
});

function stretchOf(world: World, joint: Joint): number {
  const a = findBody(world, joint.a!)!, b = findBody(world, joint.b)!;
  const end = ({ x, y, angle }, dx: number, dy: number) => [
    x + Math.cos(angle) * dx - Math.sin(angle) * dy,
    y + Math.sin(angle) * dx + Math.cos(angle) * dy,
  ];
  const [ax, ay] = end(a, joint.ax, joint.ay), [bx, by] = end(b, joint.bx, joint.by);
  return Math.hypot(bx - ax, by - ay);
}

Deno.test("a ragdoll thrown at a wall holds together, keeps its limits and falls asleep", () => {
  fc.assert(
    fc.property(number(0, 3000), number(-500, 500), number(-15, 15), (vx, vy, spin) => {
      const world = floored();
      addBody(world, { shape: box(2, 4000), x: 300, type: "static" });
      const limbs = addDoll(world, vx, vy, spin);
      function assertWhole(units: number, radians: number) {
        for (const joint of world.joints) {
          near(stretchOf(world, joint), 0, units);
          near(findBody(world, joint.b)!.angle, findBody(world, joint.a!)!.angle, 0.8 + radians);
        }
      }
      run(world, 480, () => assertWhole(3, 0.15));
      assertWhole(0.1, 0.02);
      assert.ok(limbs.every((limb) => limb.asleep && limb.x < 300 && limb.y < 0));
    }),
    { seed: 8, numRuns: 20, endOnFailure: true },
  );
});

Deno.test("a chain of 20 links holds a weight of 10 links as it swings", () => {
  const world = createWorld();
  let a: number | undefined;
  for (let i = 0; i < 20; i++) {
    const { id } = addBody(world, {
      shape: capsule(14, 4),
      x: 5 + i * 10,
      mass: i < 19 ? 1 : 10,
      mask: 0,
    });
    addJoint(world, { type: "revolute", a, b: id, x: i * 10, y: 0 });
    a = id;
  }
  run(world, 300, () => {
    for (const joint of world.joints.slice(1)) near(stretchOf(world, joint), 0, 1.5);
  });
});
