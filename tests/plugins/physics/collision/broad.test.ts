import assert from "node:assert/strict";
import * as fc from "fast-check";
import { bound, findPairs } from "../../../../plugins/physics/collision/mod.ts";
import { asConvex, between, check, cornersOf, near, placings } from "./figures.ts";

const item = (x, y, w, h, awake = true) => ({ minX: x, minY: y, maxX: x + w, maxY: y + h, awake });
const many = (length, make) => Array.from({ length }, (_, index) => make(index));

function assertFindsAll(items) {
  const expected = [];
  items.forEach((a, i) => {
    for (let j = i + 1; j < items.length; j++) {
      const b = items[j];
      const apart = a.maxX < b.minX || b.maxX < a.minX || a.maxY < b.minY || b.maxY < a.minY;
      if (!apart && (a.awake || b.awake)) expected.push(i * items.length + j);
    }
  });
  const places = new Map(items.map((item, index) => [item, index]));
  const found = [];
  const tests = findPairs(
    items,
    (a, b) => found.push(places.get(a) * items.length + places.get(b)),
  );
  assert.deepEqual(found.sort((a, b) => a - b), expected);
  return tests;
}

Deno.test("the broad phase finds the pairs that brute force does, once each", async () => {
  const size = fc.oneof({ arbitrary: between(0, 20), weight: 9 }, between(0, 400));
  const items = fc.tuple(between(-100, 100), between(-100, 100), size, size, fc.nat(3))
    .map(([x, y, w, h, sleep]) => item(x, y, w, h, sleep > 0));
  await check(
    fc.property(fc.array(items, { maxLength: 150, size: "max" }), (list) => {
      assert.ok(assertFindsAll(list) <= list.length * list.length / 2);
    }),
    150,
  );
});

Deno.test("the broad phase's work grows in step with the scene, whatever its layout", () => {
  const floor = item(-1e6, 10, 2e6, 10, false);
  const tower = many(1000, (i) => item(0, -10 * i, 10, 10));
  const row = many(1000, (i) => item(10 * i + 10, 0, 10, 10));
  const scenes = {
    tower,
    row,
    "tower beside a row": [...tower, ...row],
    planks: many(1000, (i) => item(i % 7, -10 * i, 5000, 10)),
    grid: many(1024, (i) => item(i % 32 * 10, -10 * (i >> 5), 10, 10)),
    "row with a stray": [...row, item(1e12, 1e12, 10, 10)],
    "row on tiles": [...row, ...many(1000, (i) => item(10 * i, 10, 10, 10, false))],
  };
  for (const [name, scene] of Object.entries(scenes)) {
    const tests = assertFindsAll([floor, ...scene]);
    assert.ok(tests < 30 * scene.length, `${name}: ${tests} tests for ${scene.length} items`);
  }
});

Deno.test("the broad phase compares nothing while all is asleep", () => {
  assert.equal(assertFindsAll(many(500, (i) => item(i, 0, 10, 10, false))), 0);
});

Deno.test("the broad phase copes with a heap in one place, and with endless bounds", () => {
  assertFindsAll(many(60, () => item(0, 0, 10, 10)));
  assertFindsAll(many(60, () => item(0, 0, 0, 0)));
  const endless = { minX: -Infinity, minY: 0, maxX: Infinity, maxY: 5, awake: true };
  assertFindsAll([endless, ...many(60, (i) => item(i * 5, i % 9, 10, 10))]);
});

Deno.test("bounds are the tightest that hold a shape, plus the margin", async () => {
  await check(
    fc.property(placings(50), (placed) => {
      const grown = placed.shape.radius + 2;
      const [xs, ys] = [0, 1].map((axis) => cornersOf(placed).map((corner) => corner[axis]));
      for (const each of [placed, asConvex(placed)]) {
        const bounds = {};
        bound(each, 2, bounds);
        near(bounds.minX, Math.min(...xs) - grown, 1e-9);
        near(bounds.maxX, Math.max(...xs) + grown, 1e-9);
        near(bounds.minY, Math.min(...ys) - grown, 1e-9);
        near(bounds.maxY, Math.max(...ys) + grown, 1e-9);
      }
    }),
    150,
  );
});
