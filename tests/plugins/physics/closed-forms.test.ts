import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  addBody,
  addJoint,
  applyForce,
  applyImpulse,
  box,
  capsule,
  circle,
  createWorld,
} from "dino/physics";
import { floored, near, run } from "./scenes.ts";

const G = 1800;

/** The mean time between a value's rises through 0, in seconds. */
function periodOf(world, read: () => number): number {
  const rises: number[] = [];
  let last = read();
  run(world, 600, (tick) => {
    const now = read();
    if (last < 0 && now >= 0) rises.push((tick - now / (now - last)) / 60);
    last = now;
  });
  return (rises.at(-1)! - rises[0]) / (rises.length - 1);
}

Deno.test("a projectile is within 2 units of its parabola after a second", () => {
  const world = createWorld();
  const ball = addBody(world, { shape: circle(5), vx: 400, vy: -900, spin: 3 });
  run(world, 60, (tick) => {
    const t = tick / 60;
    near(ball.x, 400 * t, 1e-9);
    near(ball.y, -900 * t + G * t * t / 2, 2 * t);
    near(ball.vy, -900 + G * t, 1e-9);
    near(ball.angle, 3 * t, 1e-9);
  });
});

Deno.test("a pendulum's period is right to 0.2%, on a hinge, a rod or a rope", () => {
  const [length, swing, radius] = [200, 0.2, 20];
  for (const type of ["revolute", "distance", "rope"] as const) {
    const world = createWorld();
    const at = { x: length * Math.sin(swing), y: length * Math.cos(swing) };
    const bob = addBody(world, { shape: circle(radius), ...at });
    addJoint(world, { type, b: bob.id, x: 0, y: 0, ax: 0, ay: 0 });
    // Only on a hinge does the bob turn as it swings.
    const equivalent = length + (type === "revolute" ? radius ** 2 / 2 / length : 0);
    const period = 2 * Math.PI * Math.sqrt(equivalent / G) * (1 + swing ** 2 / 16);
    near(periodOf(world, () => bob.x), period, period * 0.002);
    near(Math.hypot(bob.x, bob.y), length, 0.01);
  }
});

Deno.test("a spring swings at its frequency, and a damped one hangs at g / ω²", () => {
  const world = createWorld({ gravityY: 0, sleeping: false });
  const bob = addBody(world, { shape: box(10, 10), y: 130, mass: 7 });
  const spring = addJoint(world, {
    type: "spring",
    b: bob.id,
    ax: 0,
    ay: 0,
    length: 100,
    frequency: 1.5,
    damping: 0,
  });
  near(periodOf(world, () => bob.y - 100), 1 / 1.5, 0.001);
  spring.damping = 1;
  world.gravityY = G;
  run(world, 180);
  near(bob.y, 100 + G / (2 * Math.PI * 1.5) ** 2, 0.01);
});

Deno.test("any collision keeps momentum, and gains no energy", () => {
  const number = (min: number, max: number) => fc.integer({ min, max });
  const thing = fc.record({
    shape: fc.constantFrom(circle(15), box(30, 20), capsule(40, 16)),
    mass: number(1, 20),
    y: number(-6, 6),
    angle: number(0, 62).map((n) => n / 10),
    restitution: fc.constantFrom(0, 0.5),
  });
  fc.assert(
    fc.property(thing, thing, number(200, 3000), (first, second, vx) => {
      const world = createWorld({ gravityY: 0, sleeping: false });
      const a = addBody(world, { ...first, x: -70, vx }), b = addBody(world, second);
      const sum = (of) => a.mass * of(a) + b.mass * of(b);
      const energy = () => sum((it) => it.vx ** 2 + it.vy ** 2 + it.shape.inertia * it.spin ** 2);
      const before = energy();
      run(world, 30);
      assert.ok(b.vx > 0);
      near(sum((it) => it.vx), a.mass * vx, 1e-6);
      near(sum((it) => it.vy), 0, 1e-6);
      assert.ok(energy() < before);
    }),
    { seed: 8, numRuns: 100 },
  );
});

Deno.test("head on, two balls part at their restitution times their closing speed", () => {
  for (const restitution of [0, 0.4, 1]) {
    const world = createWorld({ gravityY: 0 });
    const a = addBody(world, { shape: circle(10), x: -103, vx: 700, mass: 3, restitution });
    const b = addBody(world, { shape: circle(10), vx: -100, mass: 1 });
    run(world, 30);
    near(a.vx, 500 - restitution * 200, 1e-6);
    near(b.vx, 500 + restitution * 600, 1e-6);
  }
});

Deno.test("a bounce reaches the square of its restitution times the drop, to 1%", () => {
  for (const shape of [circle(10), box(20, 20)]) {
    for (const restitution of [0.5, 1]) {
      const world = floored();
      const ball = addBody(world, { shape, y: -210, restitution });
      let [height, bounced] = [0, false];
      run(world, 70, () => {
        bounced ||= ball.vy < 0;
        if (bounced) height = Math.max(height, -10 - ball.y);
      });
      near(height, 200 * restitution ** 2, 2 * restitution);
      near(ball.angle, 0, 1e-6);
    }
  }
});

function onSlope(shape, angle: number, friction: number) {
  const world = createWorld({ sleeping: false });
  addBody(world, { shape: box(4000, 20), type: "static", angle, friction });
  const start = { x: 20 * Math.sin(angle), y: -20 * Math.cos(angle) };
  const body = addBody(world, { shape, ...start, angle, friction });
  run(world, 30);
  const halfWay = Math.hypot(body.vx, body.vy);
  run(world, 30);
  const acceleration = 2 * (Math.hypot(body.vx, body.vy) - halfWay);
  return { acceleration, way: Math.hypot(body.x - start.x, body.y - start.y) };
}

Deno.test("a box starts to slide within 0.1° of the arctangent of its friction", () => {
  const tolerance = 0.1 * Math.PI / 180;
  for (const friction of [0.1, 0.3, 0.6, 1]) {
    assert.ok(onSlope(box(40, 20), Math.atan(friction) - tolerance, friction).way < 0.05);
    const steeper = Math.atan(friction) + tolerance;
    const { acceleration } = onSlope(box(40, 20), steeper, friction);
    near(acceleration, G * (Math.sin(steeper) - friction * Math.cos(steeper)), 0.05);
  }
});

Deno.test("a disc rolls down a slope at two thirds of the acceleration of sliding", () => {
  near(onSlope(circle(10), 0.3, 1).acceleration, G * Math.sin(0.3) * 2 / 3, 0.5);
});

Deno.test("forces last a step, impulses act at once, and off centre both turn a body", () => {
  const world = createWorld({ gravityY: 0 });
  const body = addBody(world, { shape: box(30, 30), mass: 2 });
  const inertia = 2 * (30 ** 2 + 30 ** 2) / 12;
  applyForce(body, 1200, 0, 0, -10);
  run(world, 3);
  near(body.vx, 10, 1e-9);
  near(body.spin, 1200 * 10 / inertia / 60, 1e-9);
  body.spin = 0;
  applyImpulse(body, 0, 50, body.x + 6, body.y);
  near(body.vy, 25, 1e-9);
  near(body.spin, 50 * 6 / inertia, 1e-9);
});

Deno.test("damping is exponential, and gravity scales", () => {
  const world = createWorld();
  const fields = { vx: 100, spin: 10, damping: 2, spinDamping: 1, gravityScale: -0.5 };
  const body = addBody(world, { shape: circle(5), ...fields });
  run(world, 60);
  near(body.vx, 100 * Math.exp(-2), 0.1);
  near(body.spin, 10 * Math.exp(-1), 0.01);
  near(body.vy, -G / 4 * (1 - Math.exp(-2)), 0.5);
});

Deno.test("a floor bears a box's weight, and reports the speed at which it landed", () => {
  const world = floored({ sleeping: false });
  addBody(world, { shape: box(20, 20), y: -110, mass: 3 });
  let speed = 0;
  run(
    world,
    60,
    () => speed = world.contacts[0]?.phase === "begin" ? world.contacts[0].speed : speed,
  );
  near(speed, Math.sqrt(2 * G * 100), G / 60);
  near(world.contacts[0].impulse, 3 * G / 60, 1e-6);
});
