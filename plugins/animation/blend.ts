/** Mixes all that is playing into one flat list of each bone's channels. */
import type { Play } from "./crossfade.ts";
import type { Machine } from "./machine.ts";
import { ANGLE, CHANNELS, FRAME, sampleCurve, sampleSteps } from "./track.ts";
import { wholeTurns } from "./turns.ts";

const STRIDE = CHANNELS.length;

/** How far each bone is from rest. */
export function blendLayers<P>({ skeleton, layers }: Machine<P>, playing: Play[][]): number[] {
  const channels: number[] = new Array(skeleton.bones.length * STRIDE).fill(0);
  for (let index = 0; index < layers.length; index++) {
    const { states, additive } = layers[index];
    const plays = playing[index];
    if (plays.length === 1 && plays[0].state < 0) continue;
    const under = channels.slice();
    // Frames do not mix, so they come from whichever state shows the most.
    let heaviest = plays[0];
    for (const play of plays) if (play.weight > heaviest.weight) heaviest = play;

    for (const play of plays) {
      const { state, phase, weight, leftAt } = play;
      if (state < 0 || !weight) continue;
      const { tracks, clip: { once } } = states[state];
      for (let i = 0; i < tracks.length; i++) {
        const { slot, unit, keys } = tracks[i];
        const channel = slot % STRIDE;
        if (channel === FRAME) {
          if (play === heaviest) channels[slot] = sampleSteps(keys, phase);
          continue;
        }
        let value = sampleCurve(keys, phase, once) * unit;
        // A somersault fades out the short way, and does not unwind.
        if (leftAt >= 0 && channel === ANGLE) {
          value -= wholeTurns(sampleCurve(keys, leftAt, once) * unit);
        }
        channels[slot] += weight * (additive ? value : value - under[slot]);
      }
    }
  }
  return channels;
}
