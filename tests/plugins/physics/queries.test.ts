import assert from "node:assert/strict";
import * as fc from "fast-check";
import { bodiesIn, clipMove, raycast } from "../../../plugins/physics/queries.ts";
import { box, capsule, circle, polygon } from "../../../plugins/physics/shapes.ts";
import { addBody, createWorld } from "../../../plugins/physics/world.ts";
import {
  at,
  between,
  check,
  cornersOf,
  distance,
  ellipse,
  near,
  placings,
  point,
} from "./collision/figures.ts";

function worldOf(...bodies) {
  const world = createWorld();
  for (const body of bodies) addBody(world, body);
  return world;
}

const scenes = fc.array(placings(60), { minLength: 1, maxLength: 5 });
const place = between(-90, 90);

/** Where a ray enters a shape grown by `growth`, from the equations of its lines and circles. */
function entry(placed, x, y, dx, dy, growth) {
  const radius = placed.shape.radius + growth;
  const corners = cornersOf(placed);
  const times = corners.flatMap(([cx, cy], i) => {
    const a = dx * dx + dy * dy, b = (x - cx) * dx + (y - cy) * dy;
    const aside = (x - cx) * dy - (y - cy) * dx;
    const onCircle = (-b - Math.sqrt(a * radius * radius - aside * aside)) / a;
    const ex = corners.at(i - 1)[0] - cx, ey = corners.at(i - 1)[1] - cy;
    const length = Math.hypot(ex, ey), nx = -ey / length, ny = ex / length;
    const onLine = (radius - (x - cx) * nx - (y - cy) * ny) / (dx * nx + dy * ny);
    const along = ((x + dx * onLine - cx) * ex + (y + dy * onLine - cy) * ey) / length;
    return along >= 0 && along <= length ? [onCircle, onLine] : [onCircle];
  });
  return Math.min(...times.filter((time) => time >= 0 && time <= 1));
}

Deno.test("a ray hits what the equations of lines and circles say it does", async () => {
  let hits = 0;
  const rays = fc.property(scenes, place, place, place, place, (scene, x, y, toX, toY) => {
    const dx = toX - x, dy = toY - y;
    const depths = scene.map((placed) => distance(placed, point(x, y)));
    fc.pre(depths.every((depth) => Math.abs(depth) > 1e-3));
    const outside = scene.filter((_, index) => depths[index] > 0);
    const first = (growth) => Math.min(...outside.map((p) => entry(p, x, y, dx, dy, growth)));
    const hit = raycast(worldOf(...scene), x, y, dx, dy);
    // A ray that only brushes a shape may go either way.
    const brushes = (p) => Math.abs(distance(p, { ...point(x, y), shape: line })) < 1e-3;
    const line = { points: [{ x: 0, y: 0 }, { x: dx, y: dy }], radius: 0 };
    if (outside.some(brushes)) return assert.ok((hit?.fraction ?? Infinity) >= first(1e-3));
    if (!hit) return assert.equal(first(0), Infinity);
    hits++;
    assert.ok(hit.fraction >= first(1e-4) && hit.fraction <= first(0) + 1e-9);
    near(Math.hypot(x + dx * hit.fraction - hit.x, y + dy * hit.fraction - hit.y), 0, 1e-4);
    const outwards = point(hit.x + hit.normalX, hit.y + hit.normalY);
    near(distance(hit.body, outwards), 1, 1e-4, "a step along the normal");
  });
  await check(rays, 600);
  assert.ok(hits > 60);
});

Deno.test("a ray meets an ellipse where its equation says", () => {
  const hit = raycast(worldOf({ shape: ellipse(50, 25) }), 30, -100, 0, 200);
  near(hit.y, -20, 1e-4);
  near(hit.normalX / hit.normalY, (30 / 2500) / (-20 / 625), 1e-3);
});

Deno.test("an area holds the bodies that touch it", async () => {
  const size = fc.oneof(fc.constant(0), between(5, 60));
  const areas = fc.record({ x: place, y: place, w: size, h: size, radius: size });
  const property = fc.property(scenes, areas, (scene, area) => {
    const { x, y, w, h, radius } = area;
    const world = worldOf(...scene);
    const found = bodiesIn(world, area);
    const probe = at(box(w || 1e-7, h || 1e-7), x + w / 2, y + h / 2);
    for (const body of world.bodies) {
      const gap = distance(probe, body) - radius;
      if (Math.abs(gap) > 1e-6) assert.equal(found.includes(body), gap < 0);
    }
  });
  await check(property, 300);
});

Deno.test("queries pass over sensors, other layers and the body to ignore", () => {
  const shape = circle(5);
  const world = worldOf(
    { shape, id: 1, x: 10, sensor: true },
    { shape, id: 2, x: 30, layer: 2 },
    { shape, id: 3, x: 50 },
  );
  const cases = [[{}, 2, 3], [{ sensors: true }, 1, 2, 3], [{ mask: 1 }, 3], [{ ignore: 2 }, 3]];
  for (const [filter, ...ids] of cases) {
    assert.equal(raycast(world, 0, 0, 100, 0, filter).body.id, ids[0]);
    assert.deepEqual(bodiesIn(world, { x: 0, y: 0, w: 100 }, filter).map((b) => b.id), ids);
  }
});

Deno.test("a query sees an angle that was written since the last step", () => {
  const world = worldOf({ shape: box(100, 2) });
  assert.equal(bodiesIn(world, { x: 0, y: 40 }).length, 0);
  world.bodies[0].angle = Math.PI / 2;
  assert.equal(bodiesIn(world, { x: 0, y: 40 }).length, 1);
});

Deno.test("a walker crosses a floor of tiles at full stride, and stops dead at a wall", () => {
  const tiles = [0, 1, 2, 3, 4].map((i) => ({ shape: box(20, 20), x: i * 20, y: 10 }));
  for (const shape of [box(16, 30), capsule(16, 30), ellipse(8, 15)]) {
    for (const sunk of [-0.1, 0, 0.3]) {
      const wall = { shape: box(0.2, 100), x: 80.1, id: 99 };
      const world = worldOf({ shape, y: sunk - 15 }, ...tiles, wall);
      const [walker] = world.bodies;
      for (let step = 1; step <= 120; step++) {
        const { dx, hit } = clipMove(world, walker, 0.7, 0);
        walker.x += dx;
        near(walker.x, Math.min(72, 0.7 * step), 1e-4);
        assert.equal(hit?.body.id, 0.7 * step > 72 ? 99 : undefined);
      }
      assert.equal(clipMove(world, walker.id, -3, 0).dx, -3);
      assert.deepEqual(clipMove(world, walker, 0, 0), { dx: 0, dy: 0, hit: undefined });
    }
  }
});

Deno.test("a ramp stops a move, unless it is gentler than the slope allowed", () => {
  const ramp = polygon([[0, 0], [100, 0], [100, -30]]);
  const world = worldOf({ shape: box(10, 10), x: -10, y: -5.1 }, { shape: ramp, ...ramp.centre });
  const [walker] = world.bodies;
  near(clipMove(world, walker, 20, 0).dx, 5 + 1 / 3, 1e-4);
  near(clipMove(world, walker, 20, 0, { slope: 0.25 }).dx, 5 + 1 / 3, 1e-4);
  assert.equal(clipMove(world, walker, 20, 0, { slope: 0.35 }).dx, 20);
  walker.mask = 2;
  assert.equal(clipMove(world, walker, 20, 0).dx, 20);
});

Deno.test("a query with a bad number is refused by name", () => {
  const world = worldOf({ shape: circle(1) });
  assert.throws(() => raycast(world, 0, 0, NaN, 0), /dx of a ray is NaN/);
  assert.throws(() => bodiesIn(world, { x: 0, y: 0, w: -1 }), /w of an area is -1/);
  assert.throws(() => clipMove(world, world.bodies[0], 1, undefined), /dy of a move of body 1/);
  assert.throws(() => clipMove(world, 7, 1, 0), /body of a move is 7/);
});
