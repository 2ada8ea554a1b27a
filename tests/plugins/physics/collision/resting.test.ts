/** What the narrow phase is for: contacts good enough for a solver to stand things on. */
import assert from "node:assert/strict";
import { addBody, box, capsule, circle, createWorld, polygon, stepWorld } from "dino/physics";
import { bySupport, ellipse, near } from "./figures.ts";

const FLOOR = { type: "static", shape: box(4000, 20), y: 10 };
const OCTAGON = polygon(
  [[-12, -10], [12, -10], [15, -7], [15, 7], [12, 10], [-12, 10], [-15, 7], [-15, -7]],
);

function run(options, steps) {
  const world = createWorld();
  const bodies = options.map((each) => addBody(world, each));
  for (let step = 0; step < steps; step++) stepWorld(world);
  return bodies;
}

Deno.test("a stack of each flat shape stands and falls asleep, a modder's included", () => {
  const rounded = { points: box(24, 14).points, radius: 3 };
  const shapes = [OCTAGON, capsule(50, 20), box(30, 20)];
  for (const shape of [...shapes, ...shapes.map(bySupport), bySupport(rounded)]) {
    const stack = [0, 1, 2, 3, 4].map((i) => ({ shape, x: i % 2, y: -11 - 21 * i, angle: 0.02 }));
    const top = run([FLOOR, ...stack], 240).at(-1);
    near(top.x, 0, 2, "the top's x");
    near(top.y, -90, 1, "the top's y");
    assert.ok(top.asleep);
  }
});

Deno.test("an egg that is stood on end rolls over and settles on its side", () => {
  const egg = { shape: ellipse(20, 10), y: -20, angle: 1.4, damping: 2, spinDamping: 8 };
  const [, { y, angle, asleep }] = run([FLOOR, egg], 600);
  near(y, -10, 0.2);
  near(Math.sin(angle), 0, 0.02);
  assert.ok(asleep);
});

Deno.test("a modder's disc rolls down a slope as a circle does", () => {
  const [ours, theirs] = [circle(10), bySupport(circle(10))]
    .map((shape) => run([{ ...FLOOR, angle: 0.2 }, { shape, y: -10.5 }], 60)[1]);
  near(theirs.x / ours.x, 1, 0.01);
  near(theirs.angle / ours.angle, 1, 0.01);
});

Deno.test("each shape slides over a floor of tiles without tripping", () => {
  const tiles = Array.from({ length: 40 }, (_, i) => ({ ...FLOOR, shape: box(20, 20), x: 20 * i }));
  for (const shape of [box(20, 20), circle(10), capsule(40, 20)]) {
    for (const vx of [20, 130, 700]) {
      const [slider] = run([{ shape, y: -10, vx, friction: 0 }, ...tiles], 60);
      near(slider.vx, vx, 0.03 * vx, `the speed of a ${shape.kind}`);
      near(slider.y, -10, 0.2);
    }
  }
});

Deno.test("a fast shape that comes from beyond the end of a thin wall still hits it", () => {
  const wall = { type: "static", shape: box(1, 60) };
  for (const shape of [box(6, 6), OCTAGON, circle(3), capsule(12, 4), ellipse(5, 3)]) {
    for (const y of [0, 45, 80, 150]) {
      const shot = { shape, x: -100, y, vx: 100 * 120, vy: -y * 120, gravityScale: 0 };
      const [, { x }] = run([wall, shot], 1);
      assert.ok(x < 0, `a ${shape.kind} from y = ${y} reached x = ${x}`);
    }
  }
});
