/**
 * Curves that make a move look natural. Each takes how far it has got, from 0 to 1, and gives how
 * far along to draw it: `lerp(from, to, easeOut(progress(timer)))`.
 * @module
 */
import { clamp } from "dino";

/** With this, a move goes a tenth too far before it comes back. */
const OVERSHOOT = 1.7;
const BOUNCES = 2;

/** Starts slowly, like a fall. */
export function easeIn(share: number): number {
  const t = clamp(share, 0, 1);
  return t * t * t;
}

/** Ends slowly, like a slide. */
export function easeOut(share: number): number {
  return 1 - easeIn(1 - share);
}

/** Starts and ends slowly. */
export function easeInOut(share: number): number {
  return (easeIn(share * 2) + easeOut(share * 2 - 1)) / 2;
}

/** Goes a little too far and comes back, like something that pops up. */
export function easeBack(share: number): number {
  const left = 1 - clamp(share, 0, 1);
  return 1 - left * left * (left + OVERSHOOT * (left - 1));
}

/** Lands, and bounces twice. */
export function easeBounce(share: number): number {
  const t = clamp(share, 0, 1);
  const arcs = t * (BOUNCES + 0.5);
  const fromPeak = 2 * (arcs - Math.round(arcs));
  return 1 - (1 - fromPeak * fromPeak) * (1 - t) * (1 - t);
}
