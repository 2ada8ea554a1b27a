import assert from "node:assert/strict";
import { count, court, near, speedOf } from "./court.ts";

function firstServe(seed) {
  const { state, until } = court({ seed });
  until("Served");
  return state.balls[0];
}

Deno.test("the serve is seeded, goes to either side, and is never flat or straight", () => {
  const serves = Array.from({ length: 200 }, (_, seed) => firstServe(seed));
  for (const ball of serves) {
    const degrees = Math.abs(Math.atan2(ball.vx, ball.vy)) * 180 / Math.PI;
    assert.ok(degrees >= 15 && degrees <= 40, `${degrees}°`);
    near(speedOf(ball), 330);
  }
  assert.deepEqual(firstServe(7), serves[7]);
  assert.equal(new Set(serves.map(({ vx }) => vx)).size, 200);
  assert.equal(new Set(serves.map(({ vx }) => Math.sign(vx))).size, 2);
});

Deno.test("a serve follows a pause of 1.5 s, and goes to whoever missed", () => {
  const { state, step, lose } = court({ mode: "two-players" });
  assert.deepEqual([step([], 89), step()], [[], ["Served"]]);
  state.balls.length = 0;
  lose(1);
  assert.deepEqual([step([], 89), step()], [[], ["Served"]]);
  assert.ok(state.balls[0].vy < 0);
});

Deno.test("there is no serve while another ball is in play", () => {
  const { place, lose, step } = court();
  place({ vy: -150 });
  lose(0);
  assert.equal(count(step([], 200), "Served"), 0);
});

Deno.test("no tuning of the speeds straightens the serve", () => {
  for (const tuning of [{ serveSpeed: 20 }, { maxSpeed: 20 }, { minVerticalSpeed: 1000 }]) {
    const { state, step, until } = court(tuning);
    until("Served");
    step();
    const [{ vx, vy }] = state.balls;
    near(vx / vy, firstServe(1).vx / firstServe(1).vy);
  }
});
