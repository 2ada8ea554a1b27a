/** Scenes that the tests and the benchmark share. The floor's top is at y = 0. */
import assert from "node:assert/strict";
import {
  addBody,
  addJoint,
  type Body,
  box,
  capsule,
  createWorld,
  stepWorld,
  type World,
} from "dino/physics";

type Options = Parameters<typeof createWorld>[0];

export function floored(options?: Options): World {
  const world = createWorld(options);
  addBody(world, { shape: box(8000, 40), y: 20, type: "static" });
  return world;
}

/** Ten boxes, each up to a twentieth of its width out of line. */
export function stack(size: number, options?: Options): World {
  const world = floored(options);
  for (let i = 0; i < 10; i++) {
    const x = (i * 7 % 11 - 5) * size / 100;
    addBody(world, { shape: box(size, size), x, y: -size * (i + 0.5) });
  }
  return world;
}

/** 210 boxes in 20 rows, with an eighth of a box between neighbours. */
export function pyramid(size: number, options?: Options): World {
  const world = floored(options);
  const shape = box(size, size);
  for (let row = 0; row < 20; row++) {
    for (let i = 0; i < 20 - row; i++) {
      addBody(world, { shape, x: (i + row / 2) * size * 1.125, y: -size * (row + 0.5) });
    }
  }
  return world;
}

export function run(world: World, ticks: number, each?: (tick: number) => void): void {
  for (let tick = 1; tick <= ticks; tick++) {
    stepWorld(world);
    each?.(tick);
  }
}

export function near(actual: number, expected: number, tolerance: number): void {
  const message = `${actual} is not within ${tolerance} of ${expected}`;
  assert.ok(Math.abs(actual - expected) <= tolerance, message);
}

/** Ten limbs, the smallest 3 by 8 units and a seventeenth of the trunk's mass, thrown from y = -60. */
export function addDoll(world: World, vx: number, vy: number, spin: number): Body[] {
  const limbs: Body[] = [];
  function limb(x: number, y: number, w: number, h: number, parent?: Body, pivotY = 0) {
    const fields = { x, y: y - 60, vx, vy, spin, layer: 2, mask: 1, spinDamping: 2 };
    const body = addBody(world, { shape: capsule(w, h), ...fields });
    const hinge = { x, y: pivotY - 60, min: -0.8, max: 0.8, friction: 6 };
    if (parent) addJoint(world, { type: "revolute", a: parent.id, b: body.id, ...hinge });
    limbs.push(body);
    return body;
  }
  const trunk = limb(0, 0, 16, 28);
  limb(0, -22, 20, 14, trunk, -15);
  for (const [x, y] of [[-4, 12], [4, 12], [-8, -10], [8, -10]]) {
    limb(x, y + 12, 3, 8, limb(x, y + 4, 4, 10, trunk, y), y + 8);
  }
  return limbs;
}
