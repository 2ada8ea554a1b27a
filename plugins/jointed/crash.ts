/** The crash: the hero tumbles off what it hit, loses its hat, and sits up dazed. */
import { type Box, clamp, type Game, hypot, lerp, sin } from "dino";
import { followRagdoll, removeRagdoll } from "dino/animation";
import { addBody, type Body, box, capsule, polygon, stepWorld, type World } from "dino/physics";
import { floorBelow, type Obstacle, type Runner } from "dino/runner";
import { beginFall, ease, type Fall, fling, GRAVITY, limbsOf, SLAB } from "./fall.ts";
import type { Figure, Hero } from "./figure.ts";

export interface Crash extends Fall {
  /** The id of the hat's body. */
  readonly hat: number;
  /** The y of what it comes down on. */
  readonly floorY: number;
  /** When it starts to sit up, in `seconds`. It comes sooner if the body lies still. */
  risesAt: number;
  /** Whether it has picked a place to sit. */
  rising: boolean;
  /** Whether it has come down yet. */
  landed: boolean;
}

interface Blow {
  readonly x: number;
  /** In units/s. */
  readonly speed: number;
  readonly onGround: boolean;
}

/** In seconds. The scene lasts 3, and ends with time to see the stars. */
const TIMES = { limp: 0.06, takeOff: 0.2, least: 1.2, most: 1.9, lying: 0.2, sittingUp: 0.45 };
/** Below this speed in units/s, it is lying still. */
const STILL = 25;
/** The ground speeds, in units/s, of the mildest crash and the wildest. */
const PACE = { mild: 300, wild: 900 };
/** What the body is thrown with, from mildest to wildest: in units/s, and radians/s. */
const THROWS = {
  rebound: { vx: [360, 440], vy: [-440, -520], spin: [-11, -15] },
  somersault: { vx: [210, 400], vy: [-380, -480], spin: [11, 16] },
  hat: { vx: [120, 260], vy: [-430, -470], spin: [9, 15] },
};
/** The hat meets only the scenery, since it starts out overlapping the head. */
const FELT = { gravityScale: 0.6, damping: 0.6, restitution: 0.35, mask: 1 };
/** In units: it is thrown no higher above the ground than the ceiling, but always up a little. */
const LEAP = { ceiling: 105, least: 15 };
/** It sits up with a hop of this many units, so that no limb swings through the ground. */
const HOP = 18;
/** Limp joints soak up a landing, so this share of the first is given back as a bounce. */
const BOUNCE = 0.4;
/** A knock slower than this many units/s is not a blow. */
const LEAST_BLOW = 140;
/** It goes over what comes up to no more than this share of its height, and off what is taller. */
const TRIPS_BELOW = 0.6;
/** A portrait screen shows at least this many units, and this many seconds of the course ahead. */
const SEEN = { least: 320, seconds: 0.9 };
/** Units from the middle of a seated hero to its toes or its tail. */
const SEAT = 26;
/** A pit has a bottom this many units down, which no screen shows. */
const PIT_DEPTH = 1500;
/** Over a pit it is tossed straight up, to stay clear of the walls: in units/s, and radians/s. */
const TOSS = { vy: -380, spin: -6 };

/** What the player would come down on: the ground, a ledge or the bottom of a pit. */
export function landingY(game: Game, runner: Runner): number {
  return Math.min(floorBelow(game, runner, runner.player), runner.groundY + PIT_DEPTH);
}

export function beginCrash(
  game: Game,
  runner: Runner,
  hero: Hero,
  figure: Figure,
  struck?: Obstacle,
): Crash {
  const { player, speed } = runner;
  const floorY = landingY(game, runner);
  const fall = beginFall(hero, figure, floorY);
  const { world } = fall;
  addScenery(world, runner, game.field.w);
  const hat = addHat(world, hero, figure);
  const crash = { ...fall, hat: hat.id, floorY, risesAt: TIMES.most, rising: false, landed: false };
  if (!struck || floorY > runner.groundY) {
    const limbs = limbsOf(fall);
    for (const body of [...limbs, hat]) body.x += player.x + player.w / 2 - hero.x;
    fling(fall, -limbs[0].vx, TOSS.vy - limbs[0].vy, TOSS.spin);
    hat.vy = TOSS.vy;
    return crash;
  }

  // The last tick took it into the obstacle, which would squeeze it out on any side.
  const feet = player.y + player.h;
  const trips = feet - struck.y < player.w * TRIPS_BELOW;
  const limbs = limbsOf(fall);
  const nose = Math.max(...limbs.map(({ x, shape }) => x + shape.reach));
  const isAhead = struck.x + struck.w > hero.x;
  const back = !trips && isAhead ? clamp(nose - struck.x, 0, player.w) : 0;
  const up = trips ? Math.max(0, feet - struck.y) : 0;
  for (const body of [...limbs, hat]) [body.x, body.y] = [body.x - back, body.y - up];

  const wildness = clamp((speed - PACE.mild) / (PACE.wild - PACE.mild), 0, 1);
  const vary = ([mild, wild]: number[]) =>
    lerp(mild, wild, wildness) * lerp(0.85, 1.15, game.random());
  const { vx, vy, spin } = trips ? THROWS.somersault : THROWS.rebound;
  // The leap takes the place of the jump's own speed, which would carry it off a wide screen.
  const highest = Math.sqrt(2 * GRAVITY * Math.max(LEAP.least, LEAP.ceiling - floorY + feet));
  fling(fall, vary(vx), Math.max(vary(vy), -highest) - limbs[0].vy, vary(spin));

  [hat.vx, hat.vy, hat.spin] = [THROWS.hat.vx, THROWS.hat.vy, THROWS.hat.spin].map(vary);
  return crash;
}

/** It floats down, and is pointed at the sides, so that it does not come to rest on its edge. */
function addHat(world: World, { pose, scale }: Hero, { hat }: Figure): Body {
  const { x, y, angle } = pose.hat;
  const [w, h] = [hat.w * scale / 2, hat.h * scale / 2];
  const shape = polygon([[-w, 0], [-w / 2, -h], [w / 2, -h], [w, 0], [w / 2, h], [-w / 2, h]]);
  return addBody(world, { shape, x, y, angle, ...FELT });
}

/** The obstacles, and a wall at each edge of the narrowest screen. */
function addScenery(world: World, runner: Runner, fieldWidth: number): void {
  const { player, groundY: y, framedSpeed, obstacles } = runner;
  const seen = clamp(framedSpeed * SEEN.seconds + player.x, SEEN.least, fieldWidth);
  const [left, right] = [Math.min(0, player.x - player.w), Math.max(seen, player.x + 2 * player.w)];
  for (const x of [left - SLAB / 2, right + SLAB / 2]) {
    addBody(world, { type: "static", shape: box(SLAB, SLAB), x, y, friction: 0 });
  }
  for (const obstacle of obstacles) addObstacle(world, obstacle, y);
}

/** It is round and slippery on top, so that nothing stays up there. */
function addObstacle(world: World, { x, y, w, h }: Box, groundY: number): void {
  if (!(w > 0 && h > 0)) return;
  // One that stands on the ground goes on below it, or its round foot would be a wedge.
  const height = y + h >= groundY ? h + w : h;
  const centre = { x: x + w / 2, y: y + height / 2 };
  addBody(world, {
    type: "static",
    shape: capsule(w, height),
    ...centre,
    friction: 0,
    restitution: 0.8,
  });
}

/** Gives a blow that the body has just taken, if there is one. */
export function stepCrash(crash: Crash, hero: Hero, runner: Runner, dt: number): Blow | undefined {
  const { world, hat } = crash;
  crash.seconds += dt;
  stepWorld(world, dt);
  const [torso] = limbsOf(crash);
  if (!torso) return;
  sitUp(crash, torso, hero, runner);

  const blow = world.contacts.find(({ phase, speed, a, b }) =>
    phase === "begin" && speed > LEAST_BLOW && a !== hat && b !== hat
  );
  if (!blow) return;
  const onGround = blow.a === crash.ground || blow.b === crash.ground;
  if (onGround && !crash.landed && crash.seconds > TIMES.takeOff) {
    crash.landed = true;
    fling(crash, 0, -BOUNCE * blow.speed - Math.max(0, torso.vy), 0);
  }
  return { x: blow.x, speed: blow.speed, onGround };
}

/** Blends the ragdoll in, and out again once it lies still or time is short. */
function sitUp(crash: Crash, torso: Body, hero: Hero, runner: Runner): void {
  const { world, ragdoll, seconds } = crash;
  if (crash.landed && seconds > TIMES.least && hypot(torso.vx, torso.vy) < STILL) {
    crash.risesAt = Math.min(crash.risesAt, seconds + TIMES.lying);
  }
  if (!crash.rising && seconds >= crash.risesAt - TIMES.lying) {
    crash.rising = true;
    // While the ragdoll has all the weight, the pose under it can be moved unseen.
    hero.x = seatNear(torso.x, hero.scale, runner, crash.floorY);
  }
  const risen = ease(seconds, crash.risesAt, crash.risesAt + TIMES.sittingUp);
  if (crash.rising) hero.y = crash.floorY - HOP * hero.scale * sin(Math.PI * risen);
  if (risen < 1) followRagdoll(world, hero, ragdoll, ease(seconds, 0, TIMES.limp) - risen);
  else removeRagdoll(world, hero, ragdoll);
}

/** The nearest place that is clear of the obstacles, and on screen. */
export function seatNear(x: number, scale: number, { obstacles }: Runner, floorY: number): number {
  const room = SEAT * scale;
  for (const { x: left, y, w, h } of obstacles) {
    if (y + h < floorY - room || y > floorY || x < left - room || x > left + w + room) continue;
    x = x < left + w / 2 ? left - room : left + w + room;
  }
  return Math.max(x, room);
}
