/**
 * A one-bit beeper: square waves that never slide. The obstacle cues are left alone, since their
 * different tones carry meaning.
 */
import { defineSound } from "dino";

export const SOUNDS = [
  defineSound({ name: "jump", pitch: 784, seconds: 0.06, volume: 0.4 }),
  defineSound({ name: "land", pitch: 131, seconds: 0.02, volume: 0.25 }),
  defineSound({ name: "milestone", pitch: [1047, 2093, 1047, 2093], seconds: 0.28, volume: 0.35 }),
  defineSound({ name: "crash", pitch: [147, 98, 65], seconds: 0.36, volume: 0.6, vibrate: 120 }),
  defineSound({ name: "bat", pitch: 494, seconds: 0.05 }),
  defineSound({ name: "wall", pitch: 247, seconds: 0.04 }),
  defineSound({ name: "miss", pitch: 123, seconds: 0.35 }),
  // The tune is played as steps from these two, so each must stay a C.
  defineSound({ name: "melody", pitch: 523.25, seconds: 0.07, volume: 0.14 }),
  defineSound({ name: "bass", pitch: 130.81, seconds: 0.08, volume: 0.14 }),
];
