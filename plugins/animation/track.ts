/**
 * Tracks: evenly spaced keys, packed as whole steps, one to each 16-bit character of a string.
 * Unlike a typed array, a string cannot change, so snapshots share it.
 */

/** What a track can move. A bone's numbers lie in this order wherever they are in a flat list. */
export const CHANNELS = ["angle", "x", "y", "frame"] as const;
export const ANGLE = 0;
export const X = 1;
export const Y = 2;
export const FRAME = 3;

/** One step of each channel: in radians, field units, field units and sprite frames. */
export const STEP = [1 / 2048, 1 / 32, 1 / 32, 1];
/** The most steps either side of zero. Codes thus stay below the surrogates, and are sound text. */
export const MAX_STEPS = 16_384;

export function packKeys(keys: readonly number[], channel: number): string {
  let packed = "";
  for (const key of keys) {
    packed += String.fromCharCode(Math.round(key / STEP[channel]) + MAX_STEPS);
  }
  return packed;
}

/**
 * The value in steps at a `phase` from 0 to 1, on a cubic that passes through each key and never
 * overshoots one.
 *
 * Packing moves a key by at most half a step, and so a slope by at most 3 steps. The slopes
 * together weigh at most 1/4, which puts the curve within 1.25 steps of the one that was written.
 */
export function sampleCurve(keys: string, phase: number, once: boolean): number {
  const count = keys.length;
  if (count === 1) return keys.charCodeAt(0) - MAX_STEPS;
  const last = count - 1;
  const place = phase * (once ? last : count);
  const index = place | 0;
  if (once && index === last) return keys.charCodeAt(last) - MAX_STEPS;

  const from = keys.charCodeAt(index % count);
  const to = keys.charCodeAt((index + 1) % count);
  const before = once && index === 0 ? from : keys.charCodeAt((index + last) % count);
  const after = once && index + 1 === last ? to : keys.charCodeAt((index + 2) % count);
  const rise = to - from;
  const leaving = slope(from - before, rise);
  const arriving = slope(rise, after - to);
  const t = place - index;
  const bend = 3 * rise - 2 * leaving - arriving + t * (leaving + arriving - 2 * rise);
  return from - MAX_STEPS + t * (leaving + t * bend);
}

/** The mean of the rises on each side of a key, held to 3 times the lesser: beyond, it overshoots. */
function slope(a: number, b: number): number {
  if (a * b <= 0) return 0;
  const mean = (a + b) / 2;
  return a > 0 ? Math.min(mean, 3 * a, 3 * b) : Math.max(mean, 3 * a, 3 * b);
}

/** For sprite frames, which have nothing between them: each key has an equal share of the time. */
export function sampleSteps(keys: string, phase: number): number {
  return keys.charCodeAt(Math.min(keys.length - 1, phase * keys.length | 0)) - MAX_STEPS;
}
