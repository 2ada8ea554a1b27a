/** The score, and the speed that follows from it. */
import type { Game } from "dino";
import { MilestoneReached, Passed } from "./events.ts";
import { DINO, type Runner } from "./state.ts";
import type { RunnerTuning } from "./tuning.ts";

const POINTS_PER_UNIT = 0.1;
const POINTS_PER_OBSTACLE = 15;
const MILESTONE = 500;

export function scoreTick(game: Game, runner: Runner): void {
  const { obstacles, tally } = runner;
  tally.earned += runner.speed * game.dt * POINTS_PER_UNIT;
  for (let i = 0; i < obstacles.length; i++) {
    const obstacle = obstacles[i];
    // Put this way round, one that a mod has placed at NaN is not behind the dino.
    const isBehind = obstacle.x + obstacle.w < DINO.x;
    if (obstacle.passed || !isBehind) continue;
    obstacle.passed = true;
    tally.earned += POINTS_PER_OBSTACLE;
    game.emit(Passed, { obstacle });
  }
  updateScore(runner);

  if (runner.score >= (tally.milestones + 1) * MILESTONE) {
    tally.milestones = Math.floor(runner.score / MILESTONE);
    tally.milestoneTick = game.tick;
    game.emit(MilestoneReached, { score: tally.milestones * MILESTONE });
  }
}

/** Brings `score` and `speed` up to date with whatever mods have done. */
export function updateScore(runner: Runner): void {
  const { tally } = runner;
  // Earned points are kept apart, so that not even rounding lets a bonus change the course. A mod
  // that writes to `score` itself has earned the difference.
  tally.earned += runner.score - tally.shown;
  runner.score = tally.shown = tally.earned + runner.bonus;
  runner.speed = speedAt(tally.earned, runner.tuning);
}

/** The most that the speed can be once the dino has run this much further. */
export function speedAfter(distance: number, { tally, obstacles, tuning, speed }: Runner): number {
  const ahead = obstacles.filter((obstacle) => !obstacle.passed).length;
  const earned = tally.earned + distance * POINTS_PER_UNIT + ahead * POINTS_PER_OBSTACLE;
  return Math.max(speed, speedAt(earned, tuning));
}

function speedAt(earned: number, { baseSpeed, maxSpeed, speedUpPerScore }: RunnerTuning): number {
  return Math.min(maxSpeed, baseSpeed + earned * speedUpPerScore);
}
