import assert from "node:assert/strict";
import { BallMissed } from "dino/pong";
import { count, court, mod } from "./court.ts";

Deno.test("against the wall each return scores, and the third miss ends the game", () => {
  const { run, place, until, lose, game } = court();
  for (const returns of [1, 3, 2]) {
    assert.ok(!run.over);
    for (let hit = 0; hit < returns; hit++) {
      const ball = place({ y: 520, vy: 300 });
      until("BatHit");
      game.remove(ball);
    }
    lose(0);
  }
  const { over, score, outcome } = run.summary();
  assert.deepEqual([over, score], [true, 6]);
  assert.deepEqual(outcome, { detail: "Longest streak 3", tiebreak: 3 });
});

for (
  const [mode, loser, headline, score] of [
    ["computer", 1, "You win", 7],
    ["computer", 0, "Computer wins", 1],
    ["two-players", 1, "Bottom wins", 7],
    ["two-players", 0, "Top wins", 7],
  ]
) {
  Deno.test(`a match ends at 7 points, with "${headline}"`, () => {
    const { run, lose } = court({ mode });
    lose(1 - loser);
    for (let point = 0; point < 6; point++) lose(loser);
    assert.ok(!run.over);
    assert.deepEqual(lose(loser), ["BallMissed", "LifeLost", "MatchEnded"]);
    assert.equal(run.summary().score, score);
    assert.deepEqual(run.summary().outcome, {
      headline,
      detail: `${headline === "Computer wins" ? "1-7" : "7-1"}. Longest streak 0`,
      tiebreak: 0,
    });
  });
}

Deno.test("the computer's returns are nobody's streak", () => {
  const { state, place, until } = court({ mode: "computer" });
  place({ y: 100, vy: -300 });
  until("BatHit");
  assert.deepEqual([state.longestStreak, state.score], [0, 0]);
});

Deno.test("two balls lost in the last tick end the game once", () => {
  const { state, place, lose } = court({ lives: 1 });
  place({ y: 700 });
  assert.equal(count(lose(0), "MatchEnded"), 1);
  assert.equal(state.misses, 1);
});

Deno.test("a cancelled miss costs nothing, and the ball comes back", () => {
  const net = mod({ init: (game) => game.on(BallMissed, (miss) => void (miss.cancelled = true)) });
  const { state, step, lose } = court({ mods: [net] });
  assert.deepEqual([...lose(0), ...step([], 30)], ["BallMissed"]);
  assert.equal(state.misses, 0);
  assert.ok(state.balls[0].y < 500);
});
