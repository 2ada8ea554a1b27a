/** Moving through a clip: where that ends, which events it passes, and how far it travels. */
import { clamp, lerp } from "dino";
import type { Clip } from "./clip.ts";

/** The phase, from 0 to 1, that is `cycles` on from `phase`. */
export function phaseAfter(clip: Clip, phase: number, cycles: number): number {
  const to = phase + cycles;
  return clip.once ? clamp(to, 0, 1) : to - Math.floor(to);
}

/**
 * Adds the events on the way to `passed`, in order. A step takes in the moment that it leaves and
 * not the one that it reaches, so each crossing counts once, however the time is cut up.
 */
export function passEvents(clip: Clip, phase: number, cycles: number, passed: string[]): void {
  const { events, once } = clip;
  const end = phaseAfter(clip, phase, cycles);
  if (!events.length || !cycles || once && end === phase) return;
  const way = cycles > 0 ? 1 : -1;
  const laps = once ? 0 : Math.abs(Math.floor(phase + cycles));
  // No later step will leave the very end of a clip that stops there.
  const stops = once && end === (way > 0 ? 1 : 0);

  for (let lap = 0; lap <= laps; lap++) {
    for (let i = 0; i < events.length; i++) {
      const { name, at } = events[way > 0 ? i : events.length - 1 - i];
      const ahead = lap > 0 || at * way >= phase * way;
      const reached = lap < laps || stops || at * way < end * way;
      if (ahead && reached) passed.push(name);
    }
  }
}

/** How far forwards the clip goes in those cycles, in field units. */
export function travelOver({ travel, once }: Clip, phase: number, cycles: number): number {
  const spans = travel.length - 1;
  const distanceAt = (to: number) => {
    const laps = once ? 0 : Math.floor(to);
    const place = clamp(to - laps, 0, 1) * spans;
    const index = Math.min(spans - 1, Math.floor(place));
    const inLap = lerp(travel[index], travel[index + 1], place - index);
    return laps * (travel[spans] - travel[0]) + inLap;
  };
  return distanceAt(phase + cycles) - distanceAt(phase);
}
