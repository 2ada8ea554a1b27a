/** Returns, misses and the end. */
import { clamp, type Game } from "dino";
import { BallMissed, LifeLost, MatchEnded } from "./events.ts";
import { markImpact } from "./impacts.ts";
import { type Ball, BOTTOM, FIELD, isPerson, type Pong, TOP, towards } from "./state.ts";

export function countReturn(pong: Pong, player: number): void {
  const streak = ++pong.bats[player].streak;
  if (isPerson(pong, player)) pong.longestStreak = Math.max(pong.longestStreak, streak);
  if (pong.tuning.mode === "wall") pong.score++;
}

/** A ball is missed once all of it has crossed the line behind a bat. */
export function findMisses(game: Game, { balls, bats }: Pong): void {
  for (const ball of balls) {
    const player = ball.y > FIELD.h ? BOTTOM : ball.y + ball.h < 0 ? TOP : undefined;
    if (player === undefined || !bats[player]) continue;
    game.emit(BallMissed, { ball, player, cancelled: false });
  }
}

/** A cancelled miss bounces off the line, unless a mod has already put the ball somewhere. */
export function forgiveMiss(ball: Ball, player: number): void {
  if (ball.y <= FIELD.h && ball.y + ball.h >= 0) return;
  ball.y = clamp(ball.y, 0, FIELD.h - ball.h);
  ball.vy = Math.abs(ball.vy) * -towards(player);
}

export function countMiss(game: Game, pong: Pong, ball: Ball, player: number): void {
  game.remove(ball);
  if (pong.ended) return;

  const before = pointsThatScore(pong);
  if (player === BOTTOM) pong.misses++;
  else pong.rivalMisses++;
  pong.score += pointsThatScore(pong) - before;
  pong.bats[player].streak = 0;
  pong.serve.receiver = player;
  markImpact(game, pong, "miss", ball);
  game.emit(LifeLost, { ball, player });

  if (missesOf(pong, player) < livesEach(pong)) return;
  pong.ended = true;
  game.emit(MatchEnded, { winner: winnerOf(pong) });
  game.end();
}

export function missesOf(pong: Pong, player: number): number {
  return player === BOTTOM ? pong.misses : pong.rivalMisses;
}

/** How many misses end the game. In a match, each is a point for the other player. */
export function livesEach({ tuning }: Pong): number {
  return tuning.mode === "wall" ? tuning.lives : tuning.targetScore;
}

/** The points that count in `score`. It is added to, and never set, so a mod's points are kept. */
function pointsThatScore(pong: Pong): number {
  return isPerson(pong, TOP) ? Math.max(pong.misses, pong.rivalMisses) : pong.rivalMisses;
}

/** Nobody beats the wall, and a match that a mod stops early may be level. */
function winnerOf({ tuning, misses, rivalMisses }: Pong): number | null {
  if (tuning.mode === "wall" || misses === rivalMisses) return null;
  return misses < rivalMisses ? BOTTOM : TOP;
}

export function outcome(pong: Pong) {
  const streak = `Longest streak ${pong.longestStreak}`;
  const tiebreak = pong.longestStreak;
  const winner = winnerOf(pong);
  if (winner === null) return { detail: streak, tiebreak };

  const headlines = isPerson(pong, TOP)
    ? ["Bottom wins", "Top wins"]
    : ["You win", "Computer wins"];
  // Against the computer, the player's points come first. Between two people, the winner's do.
  const first = isPerson(pong, TOP) ? winner : BOTTOM;
  const result = `${missesOf(pong, 1 - first)}-${missesOf(pong, first)}`;
  return { headline: headlines[winner], detail: `${result}. ${streak}`, tiebreak };
}
