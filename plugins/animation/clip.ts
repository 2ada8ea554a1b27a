/** Clips: how bones move away from rest over time. They name their bones, and know no skeleton. */
import { CHANNELS, MAX_STEPS, packKeys, STEP } from "./track.ts";

/** For each name, one number or a list of them. */
export type Keys = Readonly<Record<string, number | readonly number[]>>;

/** What {@link defineClip} takes. Keys are evenly spaced in time, and joined by a smooth curve. */
export interface ClipSource {
  /** How long it lasts. Default 1. */
  readonly seconds?: number;
  /** Whether it stops on its last keys. Otherwise it loops, from the last keys back to the first. */
  readonly once?: boolean;
  /** Each bone's turn from rest, within ±8 radians. */
  readonly angle?: Keys;
  /** Each bone's shift forwards, within ±512 field units. */
  readonly x?: Keys;
  /** Each bone's shift down, within ±512 field units. */
  readonly y?: Keys;
  /** The frame of each bone's sprite. */
  readonly frame?: Keys;
  /** When each event happens, from 0 at the start to 1 at the end. */
  readonly events?: Keys;
  /** Root motion: how far forwards it goes in all, or evenly spaced distances such as `[0, 4, 30]`. */
  readonly travel?: number | readonly number[];
}

/** A checked and packed clip. */
export interface Clip {
  /** How long it lasts. */
  readonly seconds: number;
  /** Whether it stops at its end. */
  readonly once: boolean;
  /** @internal Only what moves has a track. Each character of `keys` is one key. */
  readonly tracks: readonly { bone: string; channel: number; keys: string }[];
  /** @internal In order of time. */
  readonly events: readonly { name: string; at: number }[];
  /** @internal Evenly spaced distances, or none. */
  readonly travel: readonly number[];
}

/** Makes a clip. It plays within 0.001 radians and 0.04 field units of the curve through its keys. */
export function defineClip(source: ClipSource): Clip {
  const { seconds = 1, once = false, travel = [] } = source;
  if (!(seconds > 0 && seconds < Infinity)) refuse(`it lasts ${seconds} s, and must last over 0`);

  const tracks = CHANNELS.flatMap((field, channel) =>
    Object.entries(source[field] ?? {}).map(([bone, written]) => {
      const most = MAX_STEPS * STEP[channel];
      const keys = numbers(`${field}.${bone}`, written, -most, most);
      const moves = keys.some((key) => key !== keys[0]);
      return { bone, channel, keys: packKeys(moves ? keys : [keys[0]], channel) };
    })
  );
  const events = Object.entries(source.events ?? {}).flatMap(([name, times]) =>
    // A loop's end is its start.
    numbers(`events.${name}`, times, 0, 1).map((at) => ({ name, at: once ? at : at % 1 }))
  ).sort((a, b) => a.at - b.at);

  const distances = Array.isArray(travel) && travel.length !== 1 ? [...travel] : [0, travel].flat();
  if (!distances.every(Number.isFinite)) refuse(`its travel is ${travel}, and must be in numbers`);
  return Object.freeze({ seconds, once, tracks, events, travel: distances });
}

function numbers(what: string, written: Keys[string], min: number, max: number): number[] {
  const list = [written].flat();
  if (!list.length) refuse(`${what} is empty, and needs a number`);
  for (const value of list) {
    if (typeof value === "number" && value >= min && value <= max) continue;
    refuse(`${what} has ${value}, and takes numbers from ${min} to ${max}`);
  }
  return list;
}

function refuse(problem: string): never {
  throw new Error(`Cannot make the clip: ${problem}.`);
}
