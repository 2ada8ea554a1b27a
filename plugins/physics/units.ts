/**
 * Physics works in the field's own units, seconds and clockwise radians, so nothing is converted.
 * Each tolerance that depends on that scale is here. They suit things of 6 to 100 units.
 */

/** The usual step, in seconds: one tick. */
export const STEP_SECONDS = 1 / 60;
/** The usual gravity, in units/s². */
export const GRAVITY = 1800;
/** The usual mass of a square unit, at which a box 32 units wide weighs about 1. */
export const DENSITY = 0.001;

/** Overlap that is left alone, in units, so that resting contacts do not come and go. */
export const SLOP = 0.1;
/** A pair this close has a contact ready, in units. It covers a step's fall from rest. */
export const MARGIN = 2;
/** The most that a sweep moves bodies to part them, in units. More would look like a jump. */
export const MAX_PUSH = 2;
/** A joint that is further apart than this, in units, gets extra sweeps. */
export const STRAIN = 0.25;
/** Slower impacts do not bounce, in units/s, or a ball would never come to rest. */
export const MIN_BOUNCE_SPEED = 60;
/** The fastest spin, in radians/s: a quarter turn a tick. */
export const MAX_SPIN = 30 * Math.PI;

/** A body rests while no part of it is faster than this, in units/s. */
export const REST_SPEED = 2;
/** An island falls asleep when all of it has rested for this long. */
export const REST_SECONDS = 0.5;
