/** Wind, wood, drums and plucked strings. Pitches keep to C's pentatonic scale, to suit the tune. */
import { defineSound } from "dino";

/** A rush of cloth. */
export const jump = defineSound({
  name: "jump",
  wave: "noise",
  pitch: 1400,
  slide: 4,
  seconds: 0.14,
  volume: 0.35,
});

/** A soft sole on moss. */
export const land = defineSound({
  name: "land",
  wave: "sine",
  pitch: 220,
  slide: 0.5,
  seconds: 0.05,
  volume: 0.4,
});

/** A sweep across a koto's strings. */
export const milestone = defineSound({
  name: "milestone",
  wave: "triangle",
  pitch: [587, 659, 880, 1047, 1175, 1319, 1760],
  seconds: 0.49,
  volume: 0.6,
});

/** A great drum. It starts high enough for a phone's speaker. */
export const crash = defineSound({
  name: "crash",
  wave: "triangle",
  pitch: 294,
  slide: 0.15,
  seconds: 0.55,
  volume: 0.9,
  vibrate: 120,
});

/** The ring of steel. */
export const bat = defineSound({
  name: "bat",
  wave: "triangle",
  pitch: [2637, 1760, 1760],
  seconds: 0.12,
  volume: 0.5,
});

/** A wood block. */
export const wall = defineSound({
  name: "wall",
  wave: "sine",
  pitch: 880,
  slide: 0.75,
  seconds: 0.04,
  volume: 0.55,
});

/** A bamboo flute, sighing. */
export const miss = defineSound({
  name: "miss",
  wave: "sine",
  pitch: [880, 659, 587, 440],
  slide: 0.94,
  seconds: 0.6,
  volume: 0.6,
});

/** A flute. The tune counts semitones from this pitch, so it has to be a C. */
export const melody = defineSound({
  name: "melody",
  channel: "music",
  wave: "sine",
  pitch: 1046.5,
  seconds: 0.3,
  volume: 0.18,
});

/** A shamisen's short twang, also a C. */
export const bass = defineSound({
  name: "bass",
  channel: "music",
  wave: "saw",
  pitch: 130.81,
  slide: 0.98,
  seconds: 0.11,
  volume: 0.2,
});
