import assert from "node:assert/strict";
import * as fc from "fast-check";
import pong, { BallMissed, BatHit } from "dino/pong";
import { court, finger, mod, MODES, speedOf } from "./court.ts";

const between = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);
const oneOf = fc.constantFrom;
const ordinary = {
  x: between(0, 382),
  y: between(0, 622),
  vx: between(-900, 900),
  vy: between(-900, 900),
};
const absurd = fc.oneof(between(-1e6, 1e6), oneOf(1e308, -1e308, Infinity, -Infinity));
const STARTS = {
  "outside a wall": { x: fc.oneof(between(-5000, 0), between(382, 5000)) },
  "inside a bat": { x: between(140, 242), y: fc.oneof(between(531, 563), between(59, 91)) },
  "past a line": { y: fc.oneof(between(640, 5000), between(-5000, -18)) },
  "in a corner": { x: oneOf(-1, 0, 382, 383), y: oneOf(-1, 0, 622, 623) },
  "at rest": { vx: oneOf(0), vy: oneOf(0) },
  "at absurd speed": { vx: absurd, vy: absurd },
};
const setups = fc.record({
  seed: fc.nat(),
  mode: oneOf(...MODES),
  maxSpeed: oneOf(20, 900, 900, 20000),
});
const fingers = fc.array(fc.integer({ min: -50, max: 450 }), { maxLength: 5 });

function isFinite(value) {
  if (typeof value === "object") return Object.values(value).every(isFinite);
  return typeof value !== "number" || Number.isFinite(value);
}

/** Checks that each approach to a player ends in one return or one miss. */
function umpire(calls) {
  return mod({
    init(game) {
      game.on(BatHit, ({ ball, player }) => {
        assert.ok(!calls.missed.has(ball.id), "A missed ball was returned.");
        calls.returns++;
        calls.hit.set(ball.id, { player, tick: game.tick });
      });
      game.on(BallMissed, ({ ball, player }) => {
        assert.ok(!calls.missed.has(ball.id), "A ball was missed twice.");
        const walled = game.use(pong).bats.length === 1;
        const last = calls.hit.get(ball.id);
        const sameApproach = last?.player === player && (!walled || last.tick === game.tick);
        assert.ok(!sameApproach, "One approach was both returned and missed.");
        calls.missed.add(ball.id);
      });
    },
  });
}

// When a property fails, fast-check prints its seed and the smallest case that it can find.
for (const [where, start] of Object.entries(STARTS)) {
  Deno.test(`a ball that starts ${where} gives no NaN, no escape and no double count`, () => {
    const balls = fc.record({ ...ordinary, ...start });
    const holds = fc.property(setups, balls, fingers, (setup, ball, xs) => {
      const calls = { returns: 0, hit: new Map(), missed: new Set() };
      const { run, state, place, step } = court({ ...setup, mods: [umpire(calls)] });
      place(ball);
      while (run.tick < 180 && !run.over) {
        const x = xs[Math.floor(run.tick / 7) % xs.length];
        const returnsBefore = calls.returns;
        step(x === undefined ? [] : [...finger(x), ...finger(400 - x)]);
        assert.ok(isFinite(state));
        assert.ok(calls.returns - returnsBefore <= 1);
        for (const { x, y, w, h } of state.balls) {
          assert.ok(x >= 0 && x + w <= 400 && y <= 640 && y >= (state.bats[1] ? -h : 0));
        }
        assert.ok(state.balls.every((ball) => speedOf(ball) <= setup.maxSpeed + 1e-6));
        assert.equal(state.misses + state.rivalMisses, calls.missed.size);
        if (setup.mode === "wall") assert.equal(state.score, calls.returns);
      }
    });
    fc.assert(holds, { seed: 1, numRuns: 100 });
  });
}

Deno.test("no speed takes a ball through a bat that it is aimed at", () => {
  const aims = [between(140, 242), between(0, 382), between(200, 20000)];
  const holds = fc.property(...aims, (target, x, speed) => {
    const { place, until } = court({ maxSpeed: 20000 });
    const scale = speed / Math.hypot(target - x, 430);
    place({ x, y: 100, vx: (target - x) * scale, vy: 430 * scale });
    assert.deepEqual(until("BatHit").filter((event) => event !== "WallHit"), ["BatHit"]);
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});
