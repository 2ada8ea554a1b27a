/** A scripted run for each example that changes Pong. */
import assert from "node:assert/strict";
import bricks from "../../../plugins/examples/bricks.ts";
import multiBall from "../../../plugins/examples/multi-ball.ts";
import { centre, court, finger } from "../pong/court.ts";

Deno.test("multi-ball splits each second return, and only the last ball costs a life", () => {
  const { state, until, step } = court({ mods: [multiBall] });
  const follow = () => finger(centre(state.balls[0] ?? state.bats[0]));
  const counts = [1, 2].map(() => (until("BatHit", follow), state.balls.length));
  assert.deepEqual(counts, [1, 2]);
  for (const ball of state.balls) Object.assign(ball, { y: 639, vy: 300 });
  step();
  assert.deepEqual([state.balls.length, state.misses], [0, 1]);
});

Deno.test("a brick breaks, scores a point and sends the ball back", () => {
  const { run, state, step, place } = court({ mods: [bricks] });
  const ball = place({ x: 166, y: 200, vy: -300 });
  step([], 20);
  assert.deepEqual([run.states().bricks.bricks.length, state.score, ball.vy], [31, 1, 300]);
});

Deno.test("a cleared wall of bricks is built again at the next return", () => {
  const { run, until, place } = court({ mods: [bricks] });
  run.states().bricks.bricks.length = 0;
  place({ vy: 300 });
  until("BatHit");
  assert.equal(run.states().bricks.bricks.length, 32);
});

Deno.test("in a match, bricks leave the serve clear and are not points", () => {
  const { run, state, until, step } = court({ mods: [bricks], mode: "computer" });
  until("Served");
  assert.equal(run.states().bricks.bricks.length, 16);
  step([], 15);
  assert.ok(run.states().bricks.bricks.length < 16);
  assert.equal(state.score, 0);
});
