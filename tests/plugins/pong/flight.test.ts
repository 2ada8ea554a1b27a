import assert from "node:assert/strict";
import { centre, count, court, finger, LEFT, near, RIGHT, speedOf } from "./court.ts";

Deno.test("a wall puts a ball back inside and sends it inwards, whichever way it was going", () => {
  for (const [x, inwards] of [[-50, 1], [450, -1]]) {
    for (const vx of [-120, 120]) {
      const { place, step } = court();
      const ball = place({ x, vx, vy: -150 });
      const events = step([], 10);
      assert.equal(ball.vx, 120 * inwards);
      near(ball.x, inwards > 0 ? 20 : 362);
      assert.equal(count(events, "WallHit"), vx * inwards < 0 ? 1 : 0);
    }
  }
});

Deno.test("the top is a wall only in wall mode", () => {
  for (const [mode, event] of [["wall", "WallHit"], ["two-players", "BallMissed"]]) {
    const { place, step } = court({ mode });
    place({ x: 20, y: 10, vy: -300 });
    assert.equal(step([], 10)[0], event);
  }
});

Deno.test("in one tick a ball comes off the wall and then off the bat", () => {
  const { place, step } = court({ maxSpeed: 20000 });
  place({ x: 10, y: 500, vx: -3000, vy: 3000 });
  assert.deepEqual(step(finger(0)), ["WallHit", "BatHit"]);
});

Deno.test("a bat lets through a ball that moves away from it", () => {
  const { place, step } = court();
  const ball = place({ y: 580, vy: -300 });
  assert.deepEqual(step([], 30), []);
  assert.equal(ball.vy, -300);
});

Deno.test("the further from the bat's centre, the more sideways the ball leaves", () => {
  const slopes = [-50, -25, 0, 25, 50].map((offset) => {
    const { place, until } = court();
    const ball = place({ x: 191 + offset, vy: 400 });
    until("BatHit");
    return ball.vx / -ball.vy;
  });
  slopes.slice(1).forEach((slope, index) => assert.ok(slope > slopes[index]));
  near(slopes[2], 0);
  near(slopes[0], -slopes[4]);
});

Deno.test("a rally speeds the ball up by 18 a return, from 330 to a cap of 900", () => {
  const { state, until } = court();
  until("Served");
  const [ball] = state.balls;
  for (let hits = 1; hits < 40; hits++) {
    until("BatHit", () => finger(centre(ball) + 10));
    near(speedOf(ball), Math.min(900, 330 + 18 * hits));
  }
});

Deno.test("vertical speed has a floor of 150, so a flat or resting ball comes down", () => {
  for (const vx of [0, 900]) {
    const { place, step } = court();
    const ball = place({ vx });
    step();
    assert.equal(ball.vy, 150);
    assert.ok(speedOf(ball) <= 900 + 1e-9);
  }
});

Deno.test("the fastest ball bounces once off the bat's middle, its tip and its corner", () => {
  for (const start of [{ x: 191 }, { x: 243.9 }, { x: 138.1 }, { x: 343.9, vx: -10000 }]) {
    const { place, step, state } = court({ maxSpeed: 20000 });
    const ball = place({ y: 430, vy: 10000, ...start });
    assert.equal(count(step([], 2), "BatHit"), 1);
    assert.ok(ball.vy < 0);
    assert.deepEqual([state.score, state.misses], [1, 0]);
  }
});

Deno.test("a ball that clears the bat's tip by a hair is a miss", () => {
  const { place, until } = court({ maxSpeed: 20000 });
  place({ x: 244.1, vy: 20000 });
  assert.equal(count(until("BallMissed"), "BatHit"), 0);
});

Deno.test("each bat is under its own finger at once, and stops at the walls", () => {
  const { step, state } = court({ mode: "two-players" });
  step([...finger(60), ...finger(333)]);
  assert.deepEqual(state.bats.map(centre), [60, 333]);
  step([0, 0, 0, ...finger(9000)]);
  assert.deepEqual(state.bats.map(centre), [60, 356]);
});

Deno.test("each player's keys move their own bat at 480 units a second", () => {
  const { step, state } = court({ mode: "two-players" });
  step([LEFT, 0, 0, RIGHT], 15);
  step([LEFT | RIGHT], 15);
  assert.deepEqual(state.bats.map(centre), [80, 320]);
});

Deno.test("a ball knows who last hit it, and a serve is nobody's", () => {
  const { state, until } = court({ mode: "two-players" });
  for (const bat of state.bats) bat.w = 400;
  until("Served");
  const [ball] = state.balls;
  const hitters = [ball.lastHitBy, ...[1, 2, 3].map(() => (until("BatHit"), ball.lastHitBy))];
  assert.deepEqual(hitters, [undefined, 0, 1, 0]);
});
