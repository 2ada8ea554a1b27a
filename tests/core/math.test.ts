import assert from "node:assert/strict";
import * as fc from "fast-check";
import * as dino from "dino";
import { SEEDED } from "./blank-game.ts";

/** Evenly spread, where `fc.double` would crowd round zero. */
const within = (min: number, max: number) => fc.nat(1e6).map((n) => min + (max - min) * n / 1e6);

for (
  const [name, ...ranges] of [
    ["sin", within(-1000, 1000)],
    ["cos", within(-1000, 1000)],
    ["atan2", within(-100, 100), within(-100, 100)],
    ["hypot", within(-1e6, 1e6), within(-1e6, 1e6)],
    ["exp", within(-700, 700)],
    ["log", fc.double({ min: 1e-300, max: 1e300, noNaN: true })],
    ["pow", within(0.001, 100), fc.oneof(within(-20, 20), fc.integer({ min: -20, max: 20 }))],
  ] as const
) {
  Deno.test(`${name} agrees with Math.${name} to 12 digits`, () => {
    const agrees = fc.property(fc.tuple(...ranges), ([a, b]) => {
      const expected = Math[name](a, b);
      const scale = name === "sin" || name === "cos" ? 1 : Math.abs(expected);
      return Math.abs(dino[name](a, b) - expected) <= 1e-12 * scale;
    });
    fc.assert(agrees, { ...SEEDED, numRuns: 2000 });
  });
}

Deno.test("the portable maths agrees with Math at the edges", () => {
  for (const x of [0, -Infinity, Infinity, NaN]) {
    for (const name of ["sin", "exp", "log"] as const) assert.equal(dino[name](x), Math[name](x));
  }
  for (const [a, b] of [[0, 0], [0, -1], [1, 0], [-1, 0], [0, 0.5]]) {
    assert.equal(dino.atan2(a, b), Math.atan2(a, b));
    assert.equal(dino.pow(a, b), Math.pow(a, b));
  }
});

const place = fc.integer({ min: -8, max: 8 });
const side = fc.integer({ min: 1, max: 8 });
const box = fc.record({ x: place, y: place, w: side, h: side });

Deno.test("boxes overlap exactly when they cover a common cell", () => {
  const cells = ({ x, y, w, h }: dino.Box) =>
    new Set(Array.from({ length: w * h }, (_, n) => `${x + n % w},${y + Math.floor(n / w)}`));
  const agrees = (a: dino.Box, b: dino.Box) =>
    dino.overlaps(a, b) === !cells(a).isDisjointFrom(cells(b));
  fc.assert(fc.property(box, box, agrees), SEEDED);
});

Deno.test("a sweep finds the first overlap that small steps find", () => {
  const STEPS = 1024;
  const agrees = fc.property(box, place, place, box, (a, dx, dy, b) => {
    const first = Array.from({ length: STEPS }, (_, n) => n / STEPS)
      .find((t) => dino.overlaps({ ...a, x: a.x + dx * t, y: a.y + dy * t }, b));
    const found = dino.sweep(a, dx, dy, b);
    return first === undefined ? found === undefined : Math.abs(first - found!) <= 1 / STEPS;
  });
  fc.assert(agrees, { ...SEEDED, numRuns: 500 });
});
