import assert from "node:assert/strict";
import { Hit } from "dino/runner";
import { DUCK, emptyCourse, invincible, JUMP, mod, near, steady, track } from "./track.ts";

function crashes(obstacle, actions, ticks) {
  const { run, step, place } = track({ tuning: steady(60), mods: [emptyCourse] });
  place(obstacle);
  step(actions, ticks);
  return run.over;
}

Deno.test("each hitbox is 4 smaller at the sides, after this tick's move", () => {
  // The dino's nose is at 120, and a tick moves the obstacle by 1.
  assert.equal(crashes({ x: 121 - 7.9 }, 0, 1), false);
  assert.equal(crashes({ x: 121 - 8.1 }, 0, 1), true);
});

Deno.test("each hitbox is 2 smaller above and below, standing or ducking", () => {
  for (const [actions, head] of [[0, 40], [DUCK, 24]]) {
    assert.equal(crashes({ x: 130, altitude: head - 3.9 }, actions, 90), false);
    assert.equal(crashes({ x: 130, altitude: head - 4.1 }, actions, 90), true);
  }
});

Deno.test("the dino moves before collision, so a duck in the last tick saves it", () => {
  assert.equal(crashes({ x: 112.5, altitude: 30 }, DUCK, 1), false);
  assert.equal(crashes({ x: 112.5, altitude: 30 }, 0, 1), true);
});

Deno.test("a crash ends the run once, and freezes the score and all else", () => {
  const { run, state, step, place } = track();
  place({ x: 150 });
  place({ x: 150 });
  const events = step(0, 10).filter((name) => name !== "Spawned");
  assert.deepEqual(events, ["Hit", "Hit", "Crashed"]);
  assert.ok(run.over && state.crashed);
  const atCrash = run.summary();
  step(JUMP, 200);
  assert.deepEqual(run.summary(), atCrash);
});

Deno.test("a cancelled hit is survived, is not repeated, and still scores its pass", () => {
  const { run, step, place } = track({ mods: [emptyCourse, invincible] });
  place({ x: 150 });
  assert.deepEqual(step(0, 60).filter((name) => name !== "Spawned"), ["Hit", "Passed"]);
  assert.equal(run.over, false);
});

Deno.test("a mod that listens late can still cancel a hit, and the next one hurts", () => {
  const shield = mod({
    state: () => ({ charges: 1 }),
    init(game, own) {
      game.on(Hit, (hit) => void (hit.cancelled = own.charges-- > 0), { priority: -1000 });
    },
  });
  const events = track({ mods: [shield] }).step(0, 600);
  const fate = events.filter((name) => ["Hit", "Crashed"].includes(name));
  assert.deepEqual(fate, ["Hit", "Hit", "Crashed"]);
});

Deno.test("a falling obstacle stops at the ground", () => {
  const { state, step, place } = track({ mods: [emptyCourse] });
  const rock = place({ x: 900, altitude: 100, vy: 700 });
  step(0, 30);
  near(rock.y + rock.h, state.groundY);
});
