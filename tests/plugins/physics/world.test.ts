import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  addBody,
  addJoint,
  applyForce,
  applyImpulse,
  box,
  circle,
  createWorld,
  findBody,
  findJoint,
  removeBody,
  removeJoint,
  stepWorld,
  type World,
} from "dino/physics";
import { hashState } from "../../../core/kernel/hash.ts";
import { copyState, restoreState } from "../../../core/kernel/state.ts";
import { findMisfit } from "../../../site/checks/inside/state.ts";
import { addDoll, floored, near, run, stack } from "./scenes.ts";

const shape = box(20, 20);

/** The phases reported over some ticks, with each run of "stay" as one. */
function phases(world: World, ticks: number): string[] {
  const seen: string[] = [];
  run(world, ticks, () => {
    for (const { phase } of world.contacts) {
      if (phase !== "near" && !(phase === "stay" && seen.at(-1) === "stay")) seen.push(phase);
    }
  });
  return seen;
}

function asleep(world: World): World {
  run(world, 180);
  assert.ok(world.bodies.every((body) => body.asleep));
  return world;
}

Deno.test("a contact begins once, stays through sleep, and ends once", () => {
  const world = floored();
  const body = addBody(world, { shape, x: 30, y: -100 });
  assert.deepEqual(phases(world, 120), ["begin", "stay"]);
  assert.ok(body.asleep);
  const [{ a, b, x, y, normalX, normalY }] = world.contacts;
  assert.deepEqual([a, b, x, y, normalX, normalY].map((n) => Math.round(n) + 0), [
    1,
    2,
    30,
    0,
    0,
    -1,
  ]);
  body.vy = -600;
  assert.deepEqual(phases(world, 20), ["end"]);
});

Deno.test("a sensor reports what passes through, however fast, and stops nothing", () => {
  for (
    const [vx, expected] of [[300, ["begin", "stay", "end"]], [9000, ["begin", "end"]]] as const
  ) {
    const world = createWorld({ gravityY: 0 });
    addBody(world, { shape: box(1, 100), x: 80, type: "static", sensor: true });
    const body = addBody(world, { shape, vx });
    assert.deepEqual(phases(world, 60), expected);
    assert.equal(body.vx, vx);
  }
});

Deno.test("a sensor behind a wall does not report what the wall stopped", () => {
  const world = createWorld({ gravityY: 0 });
  addBody(world, { shape: box(2, 100), x: 40, type: "static" });
  addBody(world, { shape: box(2, 100), x: 45, type: "static", sensor: true });
  addBody(world, { shape, vx: 3000 });
  run(world, 10, () => assert.ok(world.contacts.every(({ sensor }) => !sensor)));
});

Deno.test("two bodies meet only if each one's layer is in the other's mask", () => {
  const world = floored();
  world.bodies[0].mask = 0b011;
  const filters = [{ layer: 0b010 }, { layer: 0b100 }, { mask: 0b110 }];
  const bodies = filters.map((filter, i) =>
    addBody(world, { shape, x: i * 50, y: -10, ...filter })
  );
  run(world, 30);
  assert.deepEqual(bodies.map(({ y }) => y > 0), [false, true, true]);
});

Deno.test("a kinematic body carries and pushes, however slowly, and is never pushed", () => {
  const world = createWorld();
  const lift = addBody(world, { shape: box(200, 20), y: 10, type: "kinematic" });
  const rider = addBody(world, { shape, y: -10, mass: 1000 });
  asleep(world);
  Object.assign(lift, { vx: 1, vy: -1 });
  run(world, 600);
  near(lift.y, 0, 1e-6);
  near(rider.x, 10, 0.1);
  near(rider.y, -20, 0.2);
});

Deno.test("a static body with a velocity is a conveyor, and fixed rotation holds", () => {
  const world = floored();
  world.bodies[0].vx = 100;
  const body = addBody(world, { shape, y: -30, angle: 0.5, fixedRotation: true });
  run(world, 60);
  near(body.vx, 100, 1e-6);
  assert.deepEqual([world.bodies[0].x, body.angle], [0, 0.5]);
});

Deno.test("a write to any field wakes a body and its island, and no other", () => {
  const writes = {
    x: 1,
    y: -300,
    angle: 0.1,
    vx: 300,
    vy: -1,
    spin: 1,
    mass: 3,
    friction: 0,
    restitution: 1,
    sensor: true,
    layer: 2,
    mask: 0,
    fixedRotation: true,
    damping: 1,
    spinDamping: 1,
    gravityScale: 2,
    type: "static",
    shape: circle(10),
  };
  const rested = stack(20);
  addBody(rested, { shape, x: 500, y: -10 });
  asleep(rested);
  for (const [field, value] of Object.entries(writes)) {
    const world = copyState(rested);
    world.bodies[10][field] = value;
    stepWorld(world);
    assert.deepEqual([world.bodies[1].asleep, world.bodies[11].asleep], [false, true], field);
  }
  rested.bodies[10].x += 0;
  stepWorld(rested);
  assert.equal(rested.counts.awake, 0);
});

Deno.test("sleepers answer to a velocity, a force, an impulse, gravity and a moved floor", () => {
  const disturbances = [
    (_, body) => body.vy = -300,
    (_, body) => applyForce(body, 0, -20_000),
    (_, body) => applyImpulse(body, 0, -200),
    (world) => world.gravityY = -1800,
    (world) => world.bodies[0].y += 100,
    (world) => removeBody(world, 1),
  ];
  for (const disturb of disturbances) {
    const world = floored();
    const body = addBody(world, { shape, y: -10 });
    disturb(asleep(world), body);
    run(world, 5);
    assert.ok(Math.abs(body.y + 10) > 5, String(disturb));
  }
});

Deno.test("a sleeper that is hit gives way as it would have awake", () => {
  const [slept, woke] = [true, false].map((sleeping) => {
    const world = floored({ sleeping });
    const bodies = [-10, -30].map((y) => addBody(world, { shape, y }));
    run(world, 60);
    addBody(world, { shape: circle(5), x: -100, y: -12, vx: 2000, gravityScale: 0 });
    run(world, 10);
    return bodies[0].x;
  });
  assert.ok(woke > 10);
  // The solver meets their contacts in another order.
  near(slept, woke, woke * 0.05);
});

Deno.test("removing a body takes its joints, ends its contacts once, and drops what it held", () => {
  const world = floored();
  const [lower, upper] = [-10, -30].map((y) => addBody(world, { shape, y }));
  const hung = addBody(world, { shape, y: 100 });
  const joint = addJoint(world, { type: "rope", a: lower.id, b: hung.id });
  asleep(world);
  removeBody(world, lower.id);
  removeBody(world, lower.id);
  assert.deepEqual([findBody(world, lower.id), findJoint(world, joint.id)], [undefined, undefined]);
  assert.deepEqual([world.joints, hung.joints], [[], []]);
  assert.deepEqual(phases(world, 60), ["end", "end", "begin", "stay"]);
  near(upper.y, -10, 0.2);
  assert.ok(hung.y > 500);
});

Deno.test("jointed bodies collide only if asked, or once the joint has gone", () => {
  for (const collide of [undefined, true]) {
    const world = createWorld({ gravityY: 0 });
    const [a, b] = [0, 5].map((x) => addBody(world, { shape, x }));
    const { id } = addJoint(world, { type: "rope", a: a.id, b: b.id, length: 99, collide });
    near(asleep(world) && b.x - a.x, collide ? 20 : 5, 0.2);
    removeJoint(world, id);
    near(asleep(world) && b.x - a.x, 20, 0.2);
  }
});

Deno.test("a motor lifts no more than its torque allows, and stops at a limit", () => {
  const world = createWorld();
  const arm = addBody(world, { shape: box(100, 10), x: 50, mass: 1 });
  const weight = 1800 * 50;
  const motor = { motorSpeed: -1, motorTorque: weight * 0.99, min: -1, max: 0 };
  const joint = addJoint(world, { type: "revolute", b: arm.id, x: 0, y: 0, ...motor });
  run(world, 60);
  near(arm.angle, 0, 0.001);
  joint.motorTorque = weight * 3;
  run(world, 30);
  near(arm.spin, -1, 1e-6);
  run(world, 60);
  near(arm.angle, -1, 0.01);
});

Deno.test("a bad value is refused by name, when it is given and when it is written later", () => {
  const cases = [
    [{ mass: -2 }, "The mass of body 7 is -2. Use a number above 0."],
    [{ mass: 0 }, /mass of body 7 is 0/],
    [{ mass: NaN }, /mass of body 7 is NaN/],
    [{ x: NaN }, "The x of body 7 is NaN. Use a finite number."],
    [{ vy: Infinity }, /vy of body 7 is Infinity/],
    [{ spin: "3" }, /spin of body 7 is "3"/],
    [{ friction: -1 }, /friction of body 7 is -1/],
    [{ restitution: 2 }, /restitution of body 7 is 2. Use a number from 0 to 1/],
    [{ type: "fixed" }, /type of body 7 is "fixed". Use "dynamic", "kinematic" or "static"/],
    [{ shape: undefined }, /shape of body 7 is undefined. Use a shape/],
  ];
  for (const [fields, message] of cases) {
    const world = floored();
    assert.throws(() => addBody(world, { shape, id: 7, ...fields }), { message });
    const body = addBody(world, { shape, id: 7, y: -10 });
    const before = copyState(asleep(world));
    Object.assign(body, fields);
    assert.throws(() => stepWorld(world), { message });
    // The refused step changed nothing.
    Object.assign(body, before.bodies[1]);
    assert.deepEqual(world, before);
  }
});

Deno.test("bad worlds, steps, pushes and joints are refused by name", () => {
  const world = floored();
  const body = addBody(world, { shape });
  const hinge = { type: "revolute", a: 1, b: 2, x: 0, y: 0 } as const;
  assert.throws(() => createWorld({ iterations: 0 }), /iterations of the world is 0/);
  assert.throws(() => stepWorld(world, NaN), /seconds of a step is NaN/);
  assert.throws(() => addBody(world, { shape, id: 2 }), /id of a new body is 2/);
  assert.throws(() => addBody(world, { shape, density: -1 }), /density of body \d+ is -1/);
  assert.throws(() => applyForce(body, 0, NaN), /y of a force on body 2 is NaN/);
  assert.throws(() => applyImpulse(body, NaN, 0), /x of an impulse on body 2 is NaN/);
  assert.throws(() => addJoint(world, { ...hinge, b: 99 }), /end b of a new joint is 99/);
  assert.throws(() => addJoint(world, { ...hinge, b: 1 }), /a different body/);
  assert.throws(() => addJoint(world, { ...hinge, x: NaN }), /x of joint \d+ is NaN/);
  assert.throws(() => addJoint(world, { ...hinge, min: 1, max: 0 }), /at most its max, 0/);
  assert.throws(() => addJoint(world, { ...hinge, type: "weld" }), /is "weld"/);
  assert.throws(() => addJoint(world, { type: "rope", b: 2 }), /ax of joint \d+ is undefined/);
  assert.deepEqual(world.joints, []);
  const joint = addJoint(world, hinge);
  joint.motorSpeed = NaN;
  assert.throws(() => stepWorld(world), /motorSpeed of joint \d+ is NaN/);
  joint.motorSpeed = 0;
  world.gravityY = NaN;
  assert.throws(() => stepWorld(world), /gravityY of the world is NaN/);
});

/** Something of everything, with bodies coming and going. */
function busyTick(world: World, tick: number): void {
  if (tick === 70) addDoll(world, 300, -200, 5);
  if (tick % 40 === 0) {
    addBody(world, {
      shape: circle(8),
      x: -200,
      y: -50,
      vx: 900,
      restitution: 0.6,
      sensor: tick === 80,
    });
  }
  if (tick % 55 === 0) removeBody(world, world.bodies[3].id);
  stepWorld(world);
}

Deno.test("a restored world goes on as if it had never stopped, whatever ran in between", () => {
  const whole = stack(20);
  const saved = Array.from({ length: 200 }, (_, tick) => {
    const before = copyState(whole);
    busyTick(whole, tick + 1);
    return before;
  });
  assert.equal(findMisfit({ whole }), undefined);
  fc.assert(
    fc.property(fc.nat(199), (from) => {
      const [world, other] = [stack(30), stack(12)];
      restoreState(world, saved[from]);
      for (let tick = from + 1; tick <= 200; tick++) {
        busyTick(world, tick);
        stepWorld(other);
      }
      assert.equal(hashState(world), hashState(whole));
    }),
    { seed: 8, numRuns: 8 },
  );
});

Deno.test("each pair has one contact, whose phases come in order", () => {
  const world = stack(20);
  let touching = new Set<string>();
  for (let tick = 1; tick <= 400; tick++) {
    busyTick(world, tick);
    const keyed = new Map(world.contacts.map(({ a, b, phase }) => [`${a} ${b}`, phase]));
    const having = (...phases: string[]) =>
      new Set([...keyed.keys()].filter((key) => phases.includes(keyed.get(key)!)));
    assert.equal(keyed.size, world.contacts.length);
    assert.deepEqual(having("stay", "end"), touching);
    touching = having("begin", "stay");
  }
  assert.ok(touching.size > 5);
});

Deno.test("a step counts its work, and names its phases as they start", () => {
  const world = stack(20);
  addBody(world, { shape, x: 500, y: -500 });
  const named: string[] = [];
  run(world, 1);
  stepWorld(world, 1 / 60, (phase) => named.push(phase));
  assert.deepEqual(named, ["broad phase", "narrow phase", "solver", "sweep", "islands"]);
  assert.deepEqual(world.counts, { awake: 11, pairs: 10, contacts: 10, islands: 2, swept: 0 });
});
