/** A hit that was cancelled: the hero pitches forward, half limp, and runs out of it. */
import { followRagdoll } from "dino/animation";
import { stepWorld } from "dino/physics";
import { beginFall, ease, type Fall, fling, limbsOf } from "./fall.ts";
import type { Figure, Hero } from "./figure.ts";

/** When it is limpest, when it starts to recover and when it has, in seconds. */
const TIMES = { limp: 0.06, rallying: 0.25, over: 0.6 };
/** The legs go on running through what is left. */
const WEIGHT = 0.8;
/** The torso is towed to this lean in radians, and this many units up, at this rate a second. */
const TOW = { lean: 1.1, lift: 8, rate: 18 };
/** In radians/s. */
const TRIP_SPIN = 12;

export function beginStumble(hero: Hero, figure: Figure, groundY: number): Fall {
  const fall = beginFall(hero, figure, groundY);
  fling(fall, 0, 0, TRIP_SPIN);
  return fall;
}

/** Says whether it is still going on. */
export function stepStumble(fall: Fall, hero: Hero, dt: number): boolean {
  const seconds = fall.seconds += dt;
  // The rules have not fallen over, so the picture must stay with the hitbox.
  const [torso] = limbsOf(fall);
  const [root] = hero.machine.skeleton.bones;
  const hipY = hero.y + (root.at[1] - TOW.lift) * hero.scale;
  torso.vx = (hero.x - torso.x) / dt;
  torso.vy = (hipY - torso.y) / dt;
  torso.spin = (TOW.lean - torso.angle) * TOW.rate;
  stepWorld(fall.world, dt);
  const weight = ease(seconds, 0, TIMES.limp) - ease(seconds, TIMES.rallying, TIMES.over);
  followRagdoll(fall.world, hero, fall.ragdoll, WEIGHT * weight);
  return seconds < TIMES.over;
}
