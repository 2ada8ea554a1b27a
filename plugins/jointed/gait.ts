/** Legs are posed by where their feet go, so that a planted foot keeps pace with the ground. */
import { atan2, cos, hypot, lerp, sin } from "dino";

/** The legs that the clips are made for: thigh and shin together, and the hip's height on them. */
export const LEG = { length: 12, ankle: 3 };
/** Field units that a foot travels while it is on the ground. */
const STANCE = 14;
const KEYS = 48;
/** Field units by which a foot in the air swings further, behind and in front. */
const OVERSHOOT = 5;

/** The turns of thigh, shin and foot that put an ankle at `x, y` from its hip, knee first. */
export function reach(x: number, y: number, toe = 0): [number, number, number] {
  const span = Math.min(hypot(x, y), LEG.length);
  const bend = atan2(Math.sqrt(LEG.length * LEG.length - span * span), span);
  const aim = atan2(-x, y);
  return [aim - bend, 2 * bend, toe - aim - bend];
}

/** A clip's `angle` keys for both legs, from each one's poses, under a torso that leans. */
export function legs(near: readonly number[][], far: readonly number[][], lean = 0) {
  const keys = (poses: readonly number[][], joint: number) =>
    poses.map((pose) => pose[joint] - (joint ? 0 : lean));
  return {
    torso: lean,
    thigh: keys(near, 0),
    shin: keys(near, 1),
    foot: keys(near, 2),
    farThigh: keys(far, 0),
    farShin: keys(far, 1),
    farFoot: keys(far, 2),
  };
}

/**
 * Two strides that cover `distance`, with the near foot planted at the start. The hips are `crouch`
 * below their full height at each footfall, and `bound` higher between.
 */
export function gait(distance: number, crouch: number, bound: number, lift: number, lean = 0) {
  const phases = Array.from({ length: KEYS }, (_, key) => key / KEYS);
  const drop = (phase: number) => crouch - bound * (1 - cos(4 * Math.PI * phase)) / 2;
  const planted = STANCE / distance;

  function leg(phase: number): number[] {
    const floor = LEG.length - drop(phase);
    const sinceTouch = (phase + planted / 2) % 1;
    if (sinceTouch <= planted) return reach(STANCE / 2 - sinceTouch * distance, floor);
    const swing = (sinceTouch - planted) / (1 - planted);
    const x = -STANCE / 2 * cos(Math.PI * swing) - OVERSHOOT * sin(2 * Math.PI * swing);
    const height = Math.sqrt(sin(Math.PI * swing));
    return reach(x, floor - lift * height, lerp(1.6, -1, swing) * height);
  }

  return {
    legs: legs(phases.map(leg), phases.map((phase) => leg(phase + 0.5)), lean),
    drop: phases.map(drop),
  };
}
