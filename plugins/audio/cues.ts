/** Announces each obstacle, and what to do about it, for people who cannot see it. */
import { type Box, defineSound, type Game } from "dino";

/** Time to react and then to rise: a held jump made in answer to the cue clears the obstacle. */
const LEAD_SECONDS = 0.55;

/** The runner's measures, in field units. Importing them would bring the whole game along. */
const GROUND_Y = 300;
const DINO = { frontX: 120, h: 40, duckingH: 24 };

const CUE = { channel: "cues", volume: 0.9 } as const;

/** They differ in pitch, rhythm and tone at once, so any one of those tells them apart. */
const CUES = {
  jump: defineSound({ ...CUE, name: "cue-jump", wave: "sine", pitch: [1319, 1976], seconds: 0.12 }),
  duck: defineSound({
    ...CUE,
    name: "cue-duck",
    wave: "saw",
    pitch: 587,
    slide: 0.4,
    seconds: 0.2,
  }),
  stay: defineSound({
    ...CUE,
    name: "cue-stay",
    wave: "triangle",
    pitch: [880, 880, 880],
    seconds: 0.21,
  }),
};

/** An obstacle that is yet to be announced. */
export interface Approach {
  /** From its front to the dino's. */
  distance: number;
  /** Its own speed, on top of the ground's. */
  readonly vx: number;
  /** What the player should do about it, which picks the cue. */
  readonly advice: keyof typeof CUES;
}

/** Classifies an obstacle by where its box will be on arrival, so a mod's kinds get cues too. */
export function approachOf(obstacle: Box & { vx?: number; vy?: number }, speed: number): Approach {
  const { x, y, h, vx = 0, vy = 0 } = obstacle;
  const distance = x - DINO.frontX;
  const fall = speed > vx ? vy * distance / (speed - vx) : 0;
  return { distance, vx, advice: adviceFor(GROUND_Y - (y + h + fall)) };
}

function adviceFor(headroom: number): Approach["advice"] {
  if (headroom >= DINO.h) return "stay";
  return headroom >= DINO.duckingH ? "duck" : "jump";
}

/** Brings each obstacle a tick closer, and plays the cues that have come due. */
export function announce(game: Game, approaching: Approach[], speed: number): void {
  for (let i = approaching.length - 1; i >= 0; i--) {
    const approach = approaching[i];
    const closing = speed - approach.vx;
    approach.distance -= closing * game.dt;
    if (closing > 0 && approach.distance > closing * LEAD_SECONDS) continue;
    // One that outruns the ground never arrives, and is forgotten.
    if (closing > 0) game.play(CUES[approach.advice]);
    approaching.splice(i, 1);
  }
}
