/** The crash: the hero tumbles off what it hit, loses its hat, and sits up dazed. */
import { type Box, clamp, type Game, hypot, lerp } from "dino";
import { followRagdoll, removeRagdoll } from "dino/animation";
import { addBody, box, capsule, stepWorld, type World } from "dino/physics";
import type { Obstacle, Runner } from "dino/runner";
import { beginFall, ease, type Fall, fling, limbsOf, SLAB } from "./fall.ts";
import type { Figure, Hero } from "./figure.ts";

export interface Crash extends Fall {
  /** The id of the hat's body. */
  readonly hat: number;
  /** When it starts to sit up, in `seconds`. It comes sooner if the body lies still. */
  risesAt: number;
  /** Whether it has picked a place to sit. */
  rising: boolean;
}

/** In seconds. The scene lasts 3, and ends with time to see the stars. */
const TIMES = { limp: 0.06, least: 0.9, most: 1.9, lying: 0.15, sittingUp: 0.45 };
/** Below this speed in units/s, it is lying still. */
const STILL = 25;
/** The ground speeds, in units/s, of the mildest crash and the wildest. */
const PACE = { mild: 300, wild: 900 };
/** What the body is thrown with, from mildest to wildest: in units/s, and radians/s. */
const THROWS = {
  rebound: { vx: [260, 420], vy: [-360, -520], spin: [-7, -11] },
  somersault: { vx: [210, 400], vy: [-380, -480], spin: [11, 16] },
};
/** It goes over what comes up to no more than this share of its height, and off what is taller. */
const TRIPS_BELOW = 0.6;
/** A portrait screen shows at least this many units, and this many seconds of the course ahead. */
const SEEN = { least: 320, seconds: 0.9 };
/** Units from the middle of a seated hero to its toes or its tail. */
const SEAT = 26;

export function beginCrash(
  game: Game,
  runner: Runner,
  hero: Hero,
  figure: Figure,
  struck: Obstacle,
): Crash {
  const { player, groundY, speed } = runner;
  const fall = beginFall(hero, figure, groundY);
  const { world } = fall;
  const right = clamp(runner.framedSpeed * SEEN.seconds + player.x, SEEN.least, game.field.w);
  addWalls(
    world,
    Math.min(0, player.x - player.w),
    Math.max(right, player.x + 2 * player.w),
    groundY,
  );
  for (const obstacle of runner.obstacles) addObstacle(world, obstacle, groundY);

  // The last tick took it into the obstacle, which would squeeze it out on any side.
  const feet = player.y + player.h;
  const trips = feet - struck.y < player.w * TRIPS_BELOW;
  const limbs = limbsOf(fall);
  const nose = Math.max(...limbs.map(({ x, shape }) => x + shape.reach));
  const isAhead = struck.x + struck.w > hero.x;
  for (const limb of limbs) {
    if (trips) limb.y -= Math.max(0, feet - struck.y);
    else if (isAhead) limb.x -= clamp(nose - struck.x, 0, player.w);
  }

  const wildness = clamp((speed - PACE.mild) / (PACE.wild - PACE.mild), 0, 1);
  const vary = ([mild, wild]: number[]) =>
    lerp(mild, wild, wildness) * lerp(0.85, 1.15, game.random());
  const { vx, vy, spin } = trips ? THROWS.somersault : THROWS.rebound;
  // A rise is kept in part, and a fall is turned into a bounce.
  fling(fall, vary(vx), vary(vy) - limbs[0].vy * (player.vy < 0 ? 0.7 : 1), vary(spin));

  const { x, y, angle } = hero.pose.hat;
  const hat = addBody(world, {
    shape: box(figure.hat.w * hero.scale, figure.hat.h * hero.scale * 0.9),
    x,
    y,
    angle,
    vx: vary([110, 260]),
    vy: vary([-400, -460]),
    spin: vary([9, 15]),
    gravityScale: 0.6,
    damping: 0.6,
    restitution: 0.35,
    density: 0.0002,
  });
  return { ...fall, hat: hat.id, risesAt: TIMES.most, rising: false };
}

/** The edges of the narrowest screen. */
function addWalls(world: World, left: number, right: number, y: number): void {
  for (const x of [left - SLAB / 2, right + SLAB / 2]) {
    addBody(world, { type: "static", shape: box(SLAB, SLAB), x, y, friction: 0 });
  }
}

/** It is round and slippery on top, so that nothing stays up there. */
function addObstacle(world: World, { x, y, w, h }: Box, groundY: number): void {
  if (!(w > 0 && h > 0)) return;
  // One that stands on the ground goes on below it, or its round foot would be a wedge.
  const height = y + h >= groundY ? h + w : h;
  const centre = { x: x + w / 2, y: y + height / 2 };
  addBody(world, { type: "static", shape: capsule(w, height), ...centre, friction: 0 });
}

export function stepCrash(crash: Crash, hero: Hero, runner: Runner, dt: number): void {
  const { world, ragdoll } = crash;
  const seconds = crash.seconds += dt;
  stepWorld(world, dt);
  const [torso] = limbsOf(crash);
  if (!torso) return;

  if (seconds > TIMES.least && hypot(torso.vx, torso.vy) < STILL && isDown(torso.y, hero, runner)) {
    crash.risesAt = Math.min(crash.risesAt, seconds + TIMES.lying);
  }
  if (!crash.rising && seconds >= crash.risesAt - TIMES.lying) {
    crash.rising = true;
    // While the ragdoll has all the weight, the pose under it can be moved unseen.
    [hero.x, hero.y] = [seatNear(torso.x, hero.scale, runner), runner.groundY];
  }
  const risen = ease(seconds, crash.risesAt, crash.risesAt + TIMES.sittingUp);
  if (risen < 1) followRagdoll(world, hero, ragdoll, ease(seconds, 0, TIMES.limp) - risen);
  else removeRagdoll(world, hero, ragdoll);
}

function isDown(y: number, { scale }: Hero, { groundY }: Runner): boolean {
  return groundY - y < SEAT * scale;
}

/** The nearest place that is clear of the obstacles, and on screen. */
export function seatNear(x: number, scale: number, { obstacles, groundY }: Runner): number {
  const room = SEAT * scale;
  for (const { x: left, y, w, h } of obstacles) {
    if (y + h < groundY - room || x < left - room || x > left + w + room) continue;
    x = x < left + w / 2 ? left - room : left + w + room;
  }
  return Math.max(x, room);
}
