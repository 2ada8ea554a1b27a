/** A burst of particles is a few numbers. The host works out where each one is from the burst's age. */
import { quote } from "../kernel/fault.ts";

const MAX_PARTICLES_PER_BURST = 2000;
export const MAX_PARTICLE_COLOURS = 16;
const MAX_BURST_SECONDS = 10;
const MAX_UNITS = 100_000;

/** What {@link defineParticles} takes. */
export interface ParticlesSource {
  /** Each particle is a square of one of these. */
  readonly colours: string | readonly string[];
  /** How many there are in one burst, up to 2,000. Default 12. */
  readonly count?: number;
  /** How long the last one takes to shrink away, up to 10. Default 0.5. */
  readonly seconds?: number;
  /** The side of one at first, in field units. Default 4. */
  readonly size?: number;
  /** Of the fastest, in units a second. Default 120. */
  readonly speed?: number;
  /** The way that they fly, in radians clockwise from the right. Default: up. */
  readonly angle?: number;
  /** How wide they fan out, in radians. Default: a full circle. */
  readonly spread?: number;
  /** What pulls them down, in units a second each second. Default 0. */
  readonly gravity?: number;
}

/** A checked kind of burst, ready for `game.burst`. */
export interface Particles extends Required<ParticlesSource> {
  readonly colours: readonly string[];
}

/**
 * Makes a kind of burst. Call it once, at the top of the file, and set one off with `game.burst`.
 *
 * ```ts
 * const sparks = defineParticles({ colours: ["accent", "paper"], gravity: 400 });
 * ```
 */
export function defineParticles(source: ParticlesSource): Particles {
  const { count = 12, seconds = 0.5, size = 4, speed = 120, gravity = 0 } = source;
  const { angle = -Math.PI / 2, spread = 2 * Math.PI } = source;
  const colours = [source.colours].flat();

  function refuse(key: string, value: unknown, allowed: string): never {
    throw new Error(
      `Cannot make the particles: ${key} is ${quote(value)}, and must be ${allowed}.`,
    );
  }
  function within(key: string, value: number, min: number, max: number): void {
    const fits = typeof value === "number" && value >= min && value <= max;
    if (!fits) refuse(key, value, `from ${min} to ${max}`);
  }

  if (colours.some((colour) => typeof colour !== "string")) {
    refuse("colours", source.colours, "a colour, or a list of colours");
  }
  within("the number of colours", colours.length, 1, MAX_PARTICLE_COLOURS);
  within("count", count, 1, MAX_PARTICLES_PER_BURST);
  within("seconds", seconds, 0.01, MAX_BURST_SECONDS);
  within("size", size, 0, MAX_UNITS);
  for (const [key, value] of Object.entries({ speed, gravity, angle, spread })) {
    within(key, value, -MAX_UNITS, MAX_UNITS);
  }
  Object.freeze(colours);
  return Object.freeze({ colours, count, seconds, size, speed, angle, spread, gravity });
}
