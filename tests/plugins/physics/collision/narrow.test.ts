import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  collide,
  createGap,
  createManifold,
  measure,
} from "../../../../plugins/physics/collision/mod.ts";
import { box, capsule, circle, convex, polygon } from "../../../../plugins/physics/shapes.ts";
import {
  asConvex,
  at,
  bySupport,
  check,
  distance,
  ellipse,
  near,
  placings,
  point,
  separationAlong,
} from "./figures.ts";

function contact(a, b, margin = 0, graze = 0) {
  const manifold = createManifold();
  const points = manifold.points.slice(0, collide(a, b, margin, manifold, graze));
  return { ...manifold, points, separation: Math.min(...points.map((p) => p.separation)) };
}

/** A capsule gives up this much depth, in exchange for resting on two points. */
const slack = (a, b) => 1e-6 + 0.002 * (a.shape.radius + b.shape.radius);

Deno.test("GJK and EPA find the true distance, a normal that achieves it, and a point on both", async () => {
  await check(fc.property(placings(20), placings(20), (a, b) => {
    const gap = createGap(), expected = distance(a, b);
    near(measure(a, b, gap), expected, 1e-6, "the separation");
    near(separationAlong(a, b, gap.normalX, gap.normalY), expected, 1e-6, "the normal's");
    for (const [placed, sign] of [[a, -1], [b, 1]]) {
      const half = sign * expected / 2;
      const surface = point(gap.x + gap.normalX * half, gap.y + gap.normalY * half);
      near(distance(placed, surface), 0, 1e-5, "the point's distance from the surface");
    }
  }));
});

Deno.test("the direct tests agree with GJK and EPA", async () => {
  await check(fc.property(placings(20), placings(20), (a, b) => {
    const expected = measure(a, b, createGap());
    const { points, separation, normalX, normalY } = contact(a, b, 2);
    const tolerance = slack(a, b);
    assert.ok(points.every((p) => p.separation <= 2));
    if (expected > 1e-6 && a.shape.radius + b.shape.radius === 0) {
      // Sharp corners that have yet to meet are not reported, but nothing may seem too near.
      return assert.ok(separation >= expected - tolerance);
    }
    if (expected > 2 + tolerance) return assert.equal(points.length, 0);
    if (expected > 2 - tolerance || (Math.abs(expected) <= 1e-6 && !points.length)) return;
    near(separation, expected, tolerance, "the separation");
    near(separationAlong(a, b, normalX, normalY), expected, tolerance, "the normal's");
    for (const p of points) {
      const apart = Math.max(distance(a, point(p.x, p.y)), distance(b, point(p.x, p.y)));
      assert.ok(apart <= Math.abs(p.separation) / 2 + tolerance, `a point is ${apart} away`);
    }
  }));
});

Deno.test("a shape known only by its support function collides as the built-in one does", async () => {
  const pairs = fc.property(placings(15), placings(15), fc.boolean(), (a, b, both) => {
    const expected = distance(a, b);
    const found = contact(asConvex(a), both ? asConvex(b) : b, 1000);
    // EPA runs out of steps on round shapes that all but share a centre.
    const tolerance = expected > -5 ? 1e-4 : -0.002 * expected;
    near(found.separation, expected, tolerance, "the separation");
    near(separationAlong(a, b, found.normalX, found.normalY), expected, tolerance, "the normal's");
  });
  await check(pairs, 400);
});

const FLOOR = at(box(1000, 20), 0, 10);
const SQUARE = polygon([[-10, -10], [10, -10], [10, 10], [-10, 10]]);

Deno.test("a flat side rests on two points, which keep their ids as it rocks", () => {
  const flat = [
    box(20, 20),
    SQUARE,
    capsule(40, 20),
    bySupport(SQUARE),
    bySupport(capsule(40, 20)),
  ];
  for (const shape of flat) {
    for (const floor of [FLOOR, asConvex(FLOOR), at(box(20, 20), 0, 10)]) {
      for (const angle of [-0.01, -1e-9, 0, 1e-9, 0.01]) {
        const { points, normalY } = contact(floor, at(shape, angle, -9.8, angle), 1);
        assert.deepEqual(points.map((p) => [p.id, Math.round(p.x / 10)]), [[0, -1], [1, 1]]);
        near(normalY, -1, 1e-3);
      }
    }
  }
});

Deno.test("a curve rests on one point, so that it can roll", () => {
  for (const shape of [circle(10), bySupport(circle(10)), ellipse(30, 10), capsule(8, 20)]) {
    const { points } = contact(FLOOR, at(shape, 7, -9.9), 1);
    assert.equal(points.length, 1);
    near(points[0].x, 7, 1e-3);
    near(points[0].separation, -0.1, 1e-6);
  }
});

Deno.test("shapes with one centre part by the shortest way, along a normal of length 1", () => {
  const all = [circle(10), box(20, 20), capsule(50, 20), SQUARE, ellipse(10, 10), ellipse(30, 10)];
  for (const a of all) {
    for (const b of all) {
      const { separation, normalX, normalY } = contact(at(a, 3, 4), at(b, 3, 4));
      near(separation, -20, 0.02, `${a.kind} in ${b.kind}`);
      near(Math.hypot(normalX, normalY), 1, 1e-12);
    }
  }
});

Deno.test("shapes that just touch have a separation of 0", () => {
  const all = [circle(10), box(20, 20), capsule(20, 8), SQUARE, ellipse(10, 4)];
  for (const a of all) {
    for (const b of all) {
      const { separation, normalX } = contact(at(a), at(b, 20), 0.1);
      near(separation, 0, 1e-6, `${a.kind} beside ${b.kind}`);
      near(normalX, 1, 1e-6);
    }
  }
});

Deno.test("a speck rests on a shape a hundred million times its size", () => {
  const specks = [circle(0.005), box(0.01, 0.01), capsule(0.03, 0.01), ellipse(0.01, 0.005)];
  for (const huge of [box(1e6, 1e6), circle(5e5), capsule(3e6, 1e6), bySupport(box(1e6, 1e6))]) {
    for (const speck of specks) {
      const { separation, normalY } = contact(at(huge, 0, 5e5), at(speck, 0, -0.004), 0, 0.5);
      near(separation, -0.001, 1e-5, `${speck.kind} on ${huge.kind}`);
      near(normalY, -1, 1e-6);
    }
  }
});

Deno.test("a box that has settled into one tile does not trip on the next, but meets a step", () => {
  const crate = at(box(20, 20), -10.05, -9.8);
  assert.equal(contact(crate, at(box(20, 20), 10, 10), 1, 0.5).count, 0);
  assert.equal(contact(crate, at(box(20, 20), 10, 9), 1, 0.5).normalX, 1);
  assert.equal(contact(crate, at(box(20, 20), 10, 9), 1, 0.5).count, 2);
});

Deno.test("a support function that gives NaN in one direction is named when that is asked", () => {
  const shape = convex((dx, dy) => dx === 0.6 ? [NaN, 10] : [10 * dx, 10 * dy]);
  assert.throws(
    () => contact(at(shape), at(circle(1), 3, 4)),
    /support function .* gave \[NaN, 10\]/,
  );
});
