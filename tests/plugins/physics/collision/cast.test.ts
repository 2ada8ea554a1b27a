import assert from "node:assert/strict";
import * as fc from "fast-check";
import { castShape } from "../../../../plugins/physics/collision/mod.ts";
import { box, circle } from "../../../../plugins/physics/shapes.ts";
import { at, between, check, distance, ellipse, near, placings, point } from "./figures.ts";

const SAMPLES = 24;

Deno.test("a cast stops at the gap asked for, and passes through nothing on the way", async () => {
  const moves = fc.tuple(
    between(-40, 40),
    between(-40, 40),
    fc.oneof(fc.constant(0), between(-3, 3)),
  );
  const gaps = fc.constantFrom(0, 0.5, -0.25);
  let hits = 0, early = 0;
  const casts = fc.property(placings(80), placings(10), moves, gaps, (a, b, [x, y, turn], gap) => {
    fc.pre(distance(a, b) > gap + 0.1);
    const dx = 2 * (x - a.x), dy = 2 * (y - a.y);
    const after = (t) => at(a.shape, a.x + dx * t, a.y + dy * t, a.angle + turn * t);
    const impact = castShape(a, dx, dy, turn, b, gap);
    for (let i = 1; i <= SAMPLES; i++) {
      assert.ok(distance(after((impact?.fraction ?? 1) * i / SAMPLES), b) >= gap - 1e-6);
    }
    if (!impact) return;
    hits++;
    const left = distance(after(impact.fraction), b) - gap;
    if (turn) return void (early += left > 0.05);
    near(left, 0, 1e-4, "the room left");
    near(distance(b, point(impact.x, impact.y)), 0, Math.abs(gap) + 1e-4, "the point");
    assert.ok(dx * impact.normalX + dy * impact.normalY < 0);
  });
  await check(casts, 400);
  assert.ok(hits > 100 && early < hits / 50, `${early} of ${hits} hits stopped short`);
});

Deno.test("no speed takes a shape through a thin wall", () => {
  for (const shape of [circle(1), box(2, 2), ellipse(1, 3)]) {
    const impact = castShape(at(shape), 1e7, 0, 0, at(box(0.02, 100), 500), 0);
    near(impact.fraction * 1e7, 498.99, 1e-4);
    near(impact.normalX, -1, 1e-6);
  }
});

Deno.test("a rod that only turns strikes the floor at the angle that geometry gives", () => {
  const impact = castShape(at(box(100, 0.02), 0, -25), 0, 0, 1, at(box(500, 20), 0, 10), 0);
  near(impact.fraction, Math.PI / 6, 1e-3);
});

Deno.test("a shape that already touches may slide or leave, but not press on", () => {
  const [crate, floor] = [at(box(20, 20), 0, -9.9), at(box(500, 20), 0, 10)];
  assert.equal(castShape(crate, 50, 0, 0, floor, 0), undefined);
  assert.equal(castShape(crate, 0, -5, 0, floor, 0), undefined);
  assert.equal(castShape(crate, 0, 0, 0, floor, 0), undefined);
  assert.equal(castShape(crate, 50, 1, 0, floor, 0).fraction, 0);
});
