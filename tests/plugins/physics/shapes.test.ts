import assert from "node:assert/strict";
import * as fc from "fast-check";
import { box, capsule, circle, convex, polygon } from "../../../plugins/physics/shapes.ts";
import { findMisfit } from "../../../site/checks/inside/state.ts";
import { copyState } from "../../../core/kernel/state.ts";
import { bySupport, check, ellipse, near, shapes } from "./collision/figures.ts";

Deno.test("area and inertia match the closed forms", () => {
  const triangle = polygon([[0, 0], [30, 0], [0, 60]]);
  const forms = [
    [circle(3), 9 * Math.PI, 9 / 2],
    [box(4, 6), 24, (16 + 36) / 12],
    [triangle, 900, (900 + 3600) / 18],
  ];
  for (const [shape, area, inertia] of forms) {
    near(shape.area, area, 1e-9);
    near(shape.inertia, inertia, 1e-9);
  }
  assert.deepEqual(triangle.centre, { x: 10, y: 20 });
  near(ellipse(20, 10).area / (200 * Math.PI), 1, 0.005);
  near(ellipse(20, 10).inertia / (500 / 4), 1, 0.005);
});

Deno.test("a capsule weighs what its outline does", () => {
  for (const shape of [capsule(50, 10), capsule(10, 12), capsule(7, 7)]) {
    near(bySupport(shape).area / shape.area, 1, 0.005);
    near(bySupport(shape).inertia / shape.inertia, 1, 0.005);
  }
});

Deno.test("the outline of a support function keeps even a very blunt corner", () => {
  const sliver = polygon([[0, 0], [100, 0], [50, 1]]);
  near(bySupport(sliver).area, 50, 1e-9);
});

Deno.test("a polygon is the same either way round, and wherever it is written", async () => {
  const polygons = shapes.filter(({ points }) => points.length > 2);
  const property = fc.property(polygons, (shape) => {
    const other = polygon(shape.points.map(({ x, y }) => [x + 1000, y - 50]).reverse());
    for (const key of ["area", "inertia", "reach", "core"]) near(other[key], shape[key], 1e-6, key);
    near(other.centre.x, 1000, 1e-6);
    near(other.centre.y, -50, 1e-6);
  });
  await check(property, 100);
});

Deno.test("a corner in the middle of a side is dropped", () => {
  assert.equal(polygon([[0, 0], [5, 0], [10, 0], [10, 10], [0, 10]]).points.length, 4);
});

Deno.test("a bad shape is refused, with its cause", () => {
  const ring = (count, step = 1) =>
    Array.from({ length: count }, (_, i) => 2 * Math.PI * i * step / count)
      .map((angle) => [Math.cos(angle), Math.sin(angle)]);
  const refusals = [
    [() => circle(0), /circle: its radius is 0/],
    [() => circle("5"), /its radius is "5"/],
    [() => box(NaN, 1), /box: its width is NaN/],
    [() => box(1), /its height is undefined/],
    [() => capsule(1, -2), /capsule: its height is -2/],
    [() => capsule(Infinity, 2), /its width is Infinity/],
    [() => polygon(), /3 to 16 corners/],
    [() => polygon(ring(17)), /3 to 16 corners, not a list of 17/],
    [() => polygon([[0, 0], [1, NaN], [0, 1]]), /corner 1 is \[1, NaN\]/],
    [() => polygon([[0, 0], { x: 1, y: 0 }, [0, 1]]), /corner 1 is an object/],
    [() => polygon([[0, 0], [1, 0], [0, 1], [0, 0]]), /\[0, 0\] twice/],
    [() => polygon([[0, 0], [1, 1], [3, 3]]), /in a line/],
    [() => polygon([[0, 0], [10, 0], [3, 3], [0, 10]]), /concave/],
    [() => polygon([[0, 0], [1, 1], [1, 0], [0, 1]]), /concave/],
    [() => polygon(ring(5, 2)), /concave/],
    [() => convex(5), /needs a function/],
    [() => convex(() => [NaN, 0]), /support function .* gave \[NaN, 0\]/],
    [() => convex((x, y) => ({ x, y })), /Return \[x, y\]/],
    [() => convex(() => [1, 1]), /no area/],
    [() => convex((dx) => [Math.sign(dx), 0]), /no area/],
    [() => convex((dx, dy) => [20 * dx, 10 * dy]), /is further that way/],
  ];
  for (const [make, message] of refusals) assert.throws(make, message);
  assert.equal(polygon(ring(16)).points.length, 16);
});

Deno.test("shapes are constants, which state may hold twice and snapshots share", () => {
  for (const shape of [circle(1), box(1, 2), capsule(1, 2), ellipse(1, 2)]) {
    assert.equal(findMisfit({ mod: { a: shape, b: shape } }), undefined);
    assert.equal(copyState({ shape }).shape, shape);
    assert.throws(() => shape.points[0].x = 5, TypeError);
  }
});
