/**
 * What a plugin starts with one call, and what then goes on by itself: shakes, bursts and a song.
 * Rules cannot read any of it, so it is outside the hash. It is in a snapshot, so it rewinds.
 */
import { type Clock, TICKS_PER_SECOND } from "../kernel/time.ts";
import type { Particles } from "./particles.ts";
import type { Song } from "./song.ts";

/** Past this many bursts, or shakes, at once, the oldest gives way. */
const MAX_EFFECTS = 200;

/** In ticks, counted on through the epilogue. */
interface Span {
  readonly start: number;
  readonly end: number;
}

interface Shake extends Span {
  readonly units: number;
}

export interface Burst extends Span {
  readonly particles: Particles;
  readonly x: number;
  readonly y: number;
  /** No two bursts of a run have the same. */
  readonly seed: number;
}

/** Each part is replaced and never changed, so a shallow copy is a snapshot. */
export interface EffectsState {
  shakes: readonly Shake[];
  bursts: readonly Burst[];
  music: Span & { readonly song: Song } | undefined;
}

export interface Effects {
  readonly state: EffectsState;
  now(): number;
  shake(units: number, seconds: number): void;
  burst(particles: Particles, x: number, y: number): void;
  playSong(song: Song, loop: boolean): void;
  /** The sum of the shakes, each fading as it nears its end. */
  shakeUnits(): number;
}

export function createEffects(clock: Clock): Effects {
  const state: EffectsState = { shakes: [], bursts: [], music: undefined };
  const now = () => clock.tick + clock.epilogue;
  const spanOf = (seconds: number) => ({ start: now(), end: now() + seconds * TICKS_PER_SECOND });

  function append<Effect extends Span>(list: readonly Effect[], effect: Effect): Effect[] {
    return [...list.filter(({ end }) => end > effect.start), effect].slice(-MAX_EFFECTS);
  }

  return {
    state,
    now,
    shake(units, seconds) {
      if (!Number.isFinite(units + seconds)) {
        throw new Error("Give game.shake numbers, such as game.shake(4, 0.3).");
      }
      state.shakes = append(state.shakes, { ...spanOf(seconds), units: Math.abs(units) });
    },
    burst(particles, x, y) {
      if (!particles?.count) throw new Error("Those are not particles. Use defineParticles.");
      const seed = (state.bursts.at(-1)?.seed ?? 0) + 1;
      state.bursts = append(state.bursts, { ...spanOf(particles.seconds), particles, x, y, seed });
    },
    playSong(song, loop) {
      if (!song?.tracks) throw new Error("That is not a song. Make one with defineSong.");
      if (state.music?.song === song && state.music.end > now()) return;
      state.music = { ...spanOf(loop ? Infinity : song.seconds), song };
    },
    shakeUnits() {
      let sum = 0;
      for (const { units, start, end } of state.shakes) {
        if (end > now()) sum += units * (end - now()) / (end - start);
      }
      return sum;
    },
  };
}
