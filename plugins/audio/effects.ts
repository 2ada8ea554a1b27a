/** The effects. Their pitches are in C major, like the tune's, so that the two never clash. */
import { defineSound } from "dino";

export const jump = defineSound({ name: "jump", pitch: 392, slide: 2, seconds: 0.13, volume: 0.5 });

export const land = defineSound({
  name: "land",
  wave: "triangle",
  pitch: 196,
  slide: 0.5,
  seconds: 0.06,
  volume: 0.45,
});

export const milestone = defineSound({
  name: "milestone",
  pitch: [784, 1047, 1319, 1568],
  seconds: 0.36,
  volume: 0.45,
});

export const crash = defineSound({
  name: "crash",
  wave: "noise",
  pitch: 700,
  slide: 0.08,
  seconds: 0.45,
  volume: 0.8,
  vibrate: 120,
});

export const bat = defineSound({ name: "bat", pitch: 523, seconds: 0.08, volume: 0.55 });

export const wall = defineSound({ name: "wall", wave: "triangle", pitch: 392, seconds: 0.06 });

export const miss = defineSound({
  name: "miss",
  wave: "saw",
  pitch: [330, 262, 196],
  seconds: 0.42,
  volume: 0.6,
});
