/** A scripted run for each example that changes Pong. */
import assert from "node:assert/strict";
import { after } from "dino/timers";
import bricks from "../../../plugins/examples/bricks.ts";
import multiBall from "../../../plugins/examples/multi-ball.ts";
import powerUps from "../../../plugins/examples/power-ups.ts";
import { centre, court, finger, MODES, near, speedOf } from "../pong/court.ts";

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

/** A match in which a player has just sent a ball through a prize. */
function win(power, player, mode = "two-players") {
  const played = court({ mods: [powerUps], mode, servePause: 5 });
  const mine = played.run.states()["power-ups"];
  mine.nextPrize = after(0);
  played.game.spawn(mine.prizes, { x: 180, y: 300, w: 44, h: 44, vx: 0, power, arrival: after(0) });
  const ball = played.place({ y: player ? 120 : 500, vy: player ? -300 : 300 });
  played.until("BatHit");
  assert.equal(ball.lastHitBy, player);
  played.step([], 60);
  assert.deepEqual([mine.prizes, mine.collected], [[], 1]);
  return { ...played, ball };
}

Deno.test("a power goes to whoever last hit the ball, and wears off", () => {
  for (const player of [0, 1]) {
    for (const [power, own, rival] of [["big", 1.6, 1], ["shrink", 1, 0.6]]) {
      const { state: { bats }, step } = win(power, player);
      near(bats[player].w, 88 * own);
      near(bats[1 - player].w, 88 * rival);
      step([], 620);
      for (const { w } of bats) near(w, 88);
    }
  }
});

Deno.test("a wall saves one miss, for its owner only", () => {
  const { state, lose } = win("wall", 1);
  [0, 1, 1].forEach((player) => lose(player));
  assert.deepEqual([state.misses, state.rivalMisses], [1, 1]);
});

Deno.test("a fireball is fast until the rival returns it", () => {
  const { ball, until } = win("fire", 0);
  const speeds = [1, 0, 1].map(() => (until("BatHit"), Math.round(speedOf(ball))));
  assert.deepEqual(speeds, [336, 513, 366]);
});

Deno.test("alone, a bonus is three points", () => {
  assert.equal(win("bonus", 0, "wall").state.score, 1 + 3);
});

Deno.test("a power's words are turned to face a person at the top, and nobody else", () => {
  const turnOfWords = (player, mode) => {
    const { run, game } = win("big", player, mode);
    const turns = [];
    const pen = new Proxy({}, {
      get: (_, key) => (...args) => (key === "text" && turns.push(args[3].turn), pen),
    });
    powerUps.draw(game, run.states()["power-ups"], pen);
    return turns;
  };
  assert.deepEqual([turnOfWords(0), turnOfWords(1)], [[0], [Math.PI]]);
  assert.deepEqual(turnOfWords(1, "computer"), [0]);
});

Deno.test("prizes are dealt and won in ordinary play, in each mode", () => {
  for (const mode of MODES) {
    const { run, state, step } = court({ mods: [powerUps], mode });
    const follow = () => finger(centre(state.balls[0] ?? state.bats[0]) + run.tick % 50 - 25);
    while (!run.over && run.tick < 3600) {
      step([...follow(), ...mode === "two-players" ? follow() : []]);
    }
    assert.ok(run.states()["power-ups"].collected >= 4, mode);
  }
});
