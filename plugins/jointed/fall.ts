/** What a stumble and a crash share: a ragdoll, in a world of its own with the runner's ground. */
import { clamp } from "dino";
import { addRagdoll, type Ragdoll } from "dino/animation";
import { addBody, type Body, box, createWorld, findBody, type World } from "dino/physics";
import type { Figure, Hero } from "./figure.ts";

export interface Fall {
  readonly world: World;
  readonly ragdoll: Ragdoll;
  /** The id of its body. */
  readonly ground: number;
  /** Since it began. */
  seconds: number;
}

/** In units/s². It is not the run's, since on the moon a tumble would outlast the scene. */
export const GRAVITY = 1500;
/** The side of the blocks that make the ground and the walls: nothing gets through or round them. */
export const SLAB = 4000;
/** A sprinting leg turns too fast for a hinge to hold, so it is held to this many radians/s. */
const FASTEST_SPIN = 25;

export function beginFall(hero: Hero, { limits }: Figure, groundY: number): Fall {
  const world = createWorld({ gravityY: GRAVITY, iterations: 5 });
  const ground = addBody(world, {
    type: "static",
    shape: box(SLAB, SLAB),
    x: hero.x,
    y: groundY + SLAB / 2,
  });
  const ragdoll = addRagdoll(world, hero, { limits, friction: 0.7, restitution: 0.6 });
  const fall = { world, ragdoll, ground: ground.id, seconds: 0 };
  for (const limb of limbsOf(fall)) {
    limb.spin = clamp(limb.spin, -FASTEST_SPIN, FASTEST_SPIN);
  }
  return fall;
}

/** The torso first. */
export function limbsOf({ world, ragdoll }: Fall): Body[] {
  return Object.values(ragdoll).flatMap(({ id }) => findBody(world, id) ?? []);
}

/** Adds one motion to the whole body, on top of what each limb has of its own. */
export function fling(fall: Fall, vx: number, vy: number, spin: number): void {
  const limbs = limbsOf(fall);
  const mass = limbs.reduce((sum, { mass }) => sum + mass, 0);
  const x = limbs.reduce((sum, limb) => sum + limb.x * limb.mass, 0) / mass;
  const y = limbs.reduce((sum, limb) => sum + limb.y * limb.mass, 0) / mass;
  for (const limb of limbs) {
    limb.vx += vx - spin * (limb.y - y);
    limb.vy += vy + spin * (limb.x - x);
    limb.spin += spin;
  }
}

/** Rises from 0 to 1 as `seconds` goes from `from` to `to`, gently at both ends. */
export function ease(seconds: number, from: number, to: number): number {
  const share = clamp((seconds - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}
