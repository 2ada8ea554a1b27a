/** Sounds to start from. Each comes out a little different each time. */
import { PITCH_HZ, WAVES } from "../../../../../../core/frame/mod.ts";
import { clamp } from "../../../../../../core/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import type { Tone } from "./source.ts";

type Effect = Omit<Tone, "vibrate">;
/** Gives a number from 0 up to 1. */
type Random = () => number;

/** How far a preset strays, in semitones, and as a share of its slide and its length. */
const SPREAD = { semitones: 3, share: 0.25 };

export const neat = (value: number): number => Number(value.toPrecision(2));

/** In whole hertz. */
export const transposed = (hertz: number, semitones: number): number =>
  clamp(Math.round(hertz * 2 ** (semitones / 12)), PITCH_HZ.min, PITCH_HZ.max);

function preset(
  label: string,
  wave: Tone["wave"],
  pitch: number[],
  { slide = 1, seconds = 0.15, volume = 0.4 },
): { label: string; effect: Effect } {
  return { label, effect: { wave, pitch, slide, seconds, volume } };
}

export const presets = () => [
  preset(t("Coin"), "square", [988, 1319], { seconds: 0.18, volume: 0.3 }),
  preset(t("Jump"), "square", [330], { slide: 2.4 }),
  preset(t("Blast"), "noise", [600], { slide: 0.08, seconds: 0.6, volume: 0.8 }),
  preset(t("Hurt"), "saw", [311, 220], { slide: 0.5, seconds: 0.22, volume: 0.55 }),
  preset(t("Power-up"), "square", [392, 494, 587, 784, 988, 1175], { seconds: 0.45 }),
  preset(t("Laser"), "saw", [1760], { slide: 0.12, seconds: 0.2 }),
  preset(t("Blip"), "triangle", [880], { seconds: 0.06, volume: 0.6 }),
  preset(t("Lose"), "triangle", [392, 370, 349, 262], { slide: 0.9, seconds: 0.9, volume: 0.7 }),
];

export function vary(effect: Effect, random: Random): Effect {
  const stray = (most: number) => (2 * random() - 1) * most;
  const semitones = Math.round(stray(SPREAD.semitones));
  return {
    ...effect,
    pitch: effect.pitch.map((hertz) => transposed(hertz, semitones)),
    slide: effect.slide === 1 ? 1 : neat(effect.slide * (1 + stray(SPREAD.share))),
    seconds: neat(effect.seconds * (1 + stray(SPREAD.share))),
  };
}

/** It keeps to the pitches that a phone plays well, and to intervals that sound like a tune. */
export function surprise(random: Random): Effect {
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];
  const first = transposed(262, Math.floor(random() * 24));
  const later = Array.from({ length: pick([0, 0, 1, 2, 3, 5]) }, () => pick([-5, 4, 5, 7, 9, 12]));
  const slides = later.length === 0 || random() < 0.3;
  return {
    wave: pick(WAVES),
    pitch: [0, ...later].map((semitones) => transposed(first, semitones)),
    slide: slides ? neat(2 ** (5 * random() - 3)) : 1,
    seconds: neat(0.08 + 0.06 * later.length + 0.3 * random()),
    volume: 0.45,
  };
}
