import assert from "node:assert/strict";
import { createBot } from "../../../core/replay/mod.ts";
import pong from "dino/pong";
import { centre, court, finger, near } from "./court.ts";

const LEVELS = [["easy", 24, 170], ["normal", 15, 270], ["hard", 9, 420]];

for (const [level, reactionTicks, topSpeed] of LEVELS) {
  Deno.test(`${level} waits ${reactionTicks} ticks, then moves at ${topSpeed} units/s`, () => {
    const { state, place, step } = court({ mode: "computer", level });
    place({ x: 10, y: 500, vy: -200 });
    step([], reactionTicks);
    assert.equal(centre(state.bats[1]), 200);
    step([], 6);
    near(centre(state.bats[1]), 200 - topSpeed / 10);
  });

  Deno.test(`${level} is beaten by the bot, with keys that change ten times a second`, () => {
    const tuning = { mode: "computer", level, targetScore: 2 };
    const { run, until } = court(tuning);
    const bot = createBot({ seed: 1, plugins: [pong], tuning: { pong: tuning } });
    until("MatchEnded", () => bot.sample(run.tick + 1));
    assert.equal(run.summary().outcome.headline, "You win");
  });

  Deno.test(`${level} beats a player who does nothing`, () => {
    const { run, until } = court({ mode: "computer", level });
    until("MatchEnded");
    assert.equal(run.summary().outcome.headline, "Computer wins");
  });
}

Deno.test("each level holds out for longer than the one before", () => {
  const [easy, normal, hard] = LEVELS.map(([level]) => {
    const { state, until } = court({ mode: "computer", level, targetScore: 15 });
    until("MatchEnded", () => state.balls.flatMap((ball) => finger(centre(ball) + 20)));
    assert.equal(state.misses, 0);
    return state.longestStreak;
  });
  assert.ok(easy < normal && normal < hard, `${[easy, normal, hard]}`);
});
