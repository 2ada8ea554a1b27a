/** Sounds are a few synthesiser numbers, so they fit in a link. */

import { quote } from "../kernel/fault.ts";

export const WAVES = ["square", "triangle", "saw", "sine", "noise"] as const;
export const CHANNELS = ["effects", "music", "cues"] as const;
export const PITCH_HZ = { min: 20, max: 12_000 };
const MAX_NOTES = 32;
const MAX_SOUND_SECONDS = 3;
export const MAX_VIBRATION_MS = 400;

/** What {@link defineSound} takes. */
export interface SoundSource {
  /** What a skin calls this sound in order to replace it. */
  readonly name?: string;
  /** Default `square`. */
  readonly wave?: typeof WAVES[number];
  /** In hertz. A list is played in turn, each note for an equal share of the time. */
  readonly pitch: number | readonly number[];
  /** What the pitch has been multiplied by at the end: 2 rises an octave. Default 1. */
  readonly slide?: number;
  /** Its length, up to 3. Default 0.15. */
  readonly seconds?: number;
  /** From 0 to 1. Default 0.5. */
  readonly volume?: number;
  /** Milliseconds of vibration with it, up to 400, on devices that can. Default 0. */
  readonly vibrate?: number;
  /** Players can switch off `music`, and hear `cues` only if they ask. Default `effects`. */
  readonly channel?: typeof CHANNELS[number];
}

/** A checked sound, ready for `game.play`. */
export interface Sound extends Required<SoundSource> {
  readonly pitch: readonly number[];
}

/** A command to play a sound. */
export interface Cue {
  /** The sound's id in its run. */
  readonly sound: number;
  /** Multiplies the sound's own pitch. */
  readonly pitch: number;
  /** Multiplies the sound's own volume. */
  readonly volume: number;
}

/**
 * Makes a sound. Call it once, at the top of the file, and play it with `game.play`.
 *
 * ```ts
 * const ding = defineSound({ pitch: [988, 1319], seconds: 0.2 });
 * ```
 */
export function defineSound(source: SoundSource): Sound {
  const { name = "", wave = "square", channel = "effects" } = source;
  const { slide = 1, seconds = 0.15, volume = 0.5, vibrate = 0 } = source;
  const pitch = [source.pitch].flat();

  function refuse(key: string, value: unknown, allowed: string): never {
    const subject = `the sound${name && ` ${quote(name)}`}`;
    throw new Error(
      `Cannot make ${subject}: its ${key} is ${quote(value)}, and must be ${allowed}.`,
    );
  }
  function within(key: string, value: number, min: number, max: number): void {
    const fits = typeof value === "number" && value >= min && value <= max;
    if (!fits) refuse(key, value, `from ${min} to ${max}`);
  }

  if (!WAVES.includes(wave)) refuse("wave", wave, `one of ${WAVES.join(", ")}`);
  if (!CHANNELS.includes(channel)) refuse("channel", channel, `one of ${CHANNELS.join(", ")}`);
  within("number of notes", pitch.length, 1, MAX_NOTES);
  for (const note of pitch) within("pitch", note, PITCH_HZ.min, PITCH_HZ.max);
  within("slide", slide, 0.01, 100);
  within("seconds", seconds, 0.005, MAX_SOUND_SECONDS);
  within("volume", volume, 0, 1);
  within("vibrate", vibrate, 0, MAX_VIBRATION_MS);
  return Object.freeze({ name, wave, pitch, slide, seconds, volume, vibrate, channel });
}
