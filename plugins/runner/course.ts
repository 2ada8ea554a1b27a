/** Lays out the course and moves it. It never looks at the dino's pose, so play cannot change it. */
import { clamp, type Game, lerp } from "dino";
import { Spawned } from "./events.ts";
import { timeAbove } from "./jump.ts";
import { type ObstacleKind, obstacleKind } from "./kinds.ts";
import { speedAfter } from "./score.ts";
import { DINO, FIELD, type Runner } from "./state.ts";

/** Obstacles come and go this far outside the field, since a screen shows a little beyond it. */
const WINGS = 100;
/** Where obstacles join the course. No screen sees this far, so start your own things here too. */
export const SPAWN_X: number = FIELD.w + WINGS;
const APPROACH = SPAWN_X - DINO.x - DINO.w;
/** Seconds before anything may reach the dino. */
const GRACE = 3;
/** Seconds of clear ground that are left after the dino has fitted in, whatever the tuning. */
const BREATH = 0.35;
/** Seconds in which a held jump must be able to take off, for a group to appear. */
const TAKE_OFF_WINDOW = 0.35;
const MAX_STREAK = 3;

/**
 * Keeps new obstacles off the course for the next half second, or as long as you say. Call it in
 * each tick for as long as you need. Mods cannot undo each other: the longest hold wins.
 */
export function holdObstacles(runner: Runner, seconds = 0.5): void {
  const { course, speed } = runner;
  if (!Number.isFinite(seconds) || seconds < 0) {
    throw new Error(`Cannot hold the obstacles for ${seconds} seconds. Give a number, from 0 up.`);
  }
  // The least is for ground that stands still.
  course.untilNext = Math.max(course.untilNext, seconds * speed, Number.MIN_VALUE);
}

export function moveObstacles(game: Game, runner: Runner): void {
  const { obstacles, course, speed, groundY } = runner;
  for (let i = 0; i < obstacles.length; i++) {
    const obstacle = obstacles[i];
    if (obstacle.passed && obstacle.x + obstacle.w < -WINGS) game.remove(obstacle);
    obstacle.x += ((obstacle.vx ?? 0) - speed) * game.dt;
    if (obstacle.vy) {
      obstacle.y = Math.min(groundY - obstacle.h, obstacle.y + obstacle.vy * game.dt);
      if (obstacle.y === groundY - obstacle.h) obstacle.vy = 0;
    }
  }

  course.untilNext -= speed * game.dt;
  if (course.untilNext > 0) return;
  if (!course.lastKind) {
    course.untilNext = 0;
    if ((game.tick - 1) * game.dt + APPROACH / speedAfter(APPROACH, runner) < GRACE) return;
  }
  spawn(game, runner);
}

function spawn(game: Game, runner: Runner): void {
  const { course, obstacles, groundY } = runner;
  const kind = pickKind(game, runner);
  if (!kind) return;
  const altitudes = [kind.altitude ?? 0].flat();
  const altitude = altitudes[Math.floor(game.random() * altitudes.length)];
  const w = kind.w * (1 + Math.floor(game.random() * largestGroup(kind, altitude, runner)));
  const { name, h, vx = 0, vy = 0 } = kind;

  // One that moves by itself starts further out or waits, so that it arrives in its turn.
  // On ground that stands still there is no turn to keep.
  const travel = vx * APPROACH / runner.speed;
  const lead = Number.isFinite(travel) ? travel : 0;
  const x = SPAWN_X + course.untilNext + Math.max(0, -lead);
  const y = groundY - altitude - h;
  const obstacle = game.spawn(obstacles, {
    kind: name,
    x,
    y,
    w,
    h,
    vx,
    vy,
    passed: false,
    hit: false,
  });
  game.emit(Spawned, { obstacle, speed: runner.speed });

  const lag = vx > 0 && vx < runner.speed ? (APPROACH + w) * vx / (runner.speed - vx) : 0;
  course.untilNext += w + lag + pickGap(game, runner);
  course.streak = name === course.lastKind ? course.streak + 1 : 1;
  course.lastKind = name;
}

/** There is none for a speed below each kind's least. */
function pickKind(game: Game, { course, speed }: Runner): ObstacleKind | undefined {
  const weight = (kind: ObstacleKind) => kind.weight ?? 1;
  const choices = game.added(obstacleKind).filter((kind) =>
    weight(kind) > 0 && speed >= (kind.minSpeed ?? 0) &&
    (course.streak < MAX_STREAK || kind.name !== course.lastKind)
  );
  let roll = game.random() * choices.reduce((sum, kind) => sum + weight(kind), 0);
  return choices.find((kind) => (roll -= weight(kind)) < 0) ?? choices[0];
}

/** A slow dino spends longer over a cactus, so wide groups have to wait for speed. */
function largestGroup(kind: ObstacleKind, altitude: number, { tuning, speed }: Runner): number {
  const overhead = timeAbove(altitude + kind.h - 2 * tuning.hitboxShrinkY, tuning);
  const widest = (overhead - TAKE_OFF_WINDOW) * speed - DINO.w + 4 * tuning.hitboxShrinkX;
  // A jump that never ends, over ground that stands still, has no length. Then there is just one.
  return clamp(Math.floor(widest / kind.w) || 1, 1, kind.group ?? 1);
}

/** Clear ground before the next obstacle: from the top of the range at first, then the bottom. */
function pickGap(game: Game, runner: Runner): number {
  const { baseSpeed, maxSpeed, spawnMinGap, spawnMaxGap } = runner.tuning;
  const range = Math.max(0, spawnMaxGap - spawnMinGap);
  const pace = maxSpeed > baseSpeed
    ? clamp((runner.speed - baseSpeed) / (maxSpeed - baseSpeed), 0, 1)
    : 1;
  const shortest = spawnMinGap + range * lerp(2 / 9, 0, pace);
  const longest = spawnMinGap + range * lerp(1, 1 / 3, pace);
  let gap = lerp(shortest, longest, game.random()) * runner.speed;

  // The dino will be faster by the time that it is in this gap, and the floors must hold then.
  // A gap that they lengthen gives it longer to speed up, so they are applied again.
  for (let ahead = 0; !ahead || gap > ahead;) {
    ahead = Math.max(gap, FIELD.w);
    const speedThen = speedAfter(SPAWN_X + ahead, runner);
    gap = Math.max(gap, spawnMinGap * speedThen, DINO.w + BREATH * speedThen);
  }
  return gap;
}
