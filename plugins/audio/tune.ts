/** Eight bars in C major, for two voices, that go round and round. */
import { clamp, defineSound, type Game, pow, type Sound } from "dino";

const melody = defineSound({
  name: "melody",
  channel: "music",
  pitch: 523.25,
  seconds: 0.16,
  volume: 0.16,
});

const bass = defineSound({
  name: "bass",
  channel: "music",
  wave: "triangle",
  pitch: 130.81,
  seconds: 0.22,
  volume: 0.3,
});

/** A rest. Each other entry is a quaver, in semitones above its voice's C. */
const _ = null;

const MELODY = [
  [4, _, 7, 4, _, 0, 2, 4],
  [9, _, _, 7, 4, _, 0, _],
  [5, _, 9, 5, _, 0, 2, 5],
  [7, _, _, 4, 2, _, _, _],
  [4, _, 7, 4, _, 0, 2, 4],
  [9, _, _, 12, 9, _, 7, _],
  [5, 9, _, 5, 2, 7, _, -1],
  [0, _, _, _, _, _, -5, 2],
].flat();

const BASS = [
  [0, _, _, 0, 7, _, 0, _],
  [9, _, _, 9, 4, _, 9, _],
  [5, _, _, 5, 12, _, 5, _],
  [7, _, _, 7, 2, _, 7, _],
  [0, _, _, 0, 7, _, 0, _],
  [9, _, _, 9, 4, _, 9, _],
  [5, _, 5, _, 7, _, 7, _],
  [12, _, 7, _, 0, _, _, _],
].flat();

/** In beats a minute: 120 at the runner's first speed, and 180 at its top speed. */
const TEMPO = { atRest: 87, perSpeed: 0.103, max: 200 };
const QUAVERS_PER_BEAT = 2;

export interface Tune {
  /** The next one to play. */
  quaver: number;
  /** Until the next quaver is played. */
  ticksToWait: number;
}

export const freshTune = (): Tune => ({ quaver: 0, ticksToWait: 0 });

/** Moves the tune on by a tick. `speed` is in units/s. */
export function playTune(game: Game, tune: Tune, speed: number): void {
  if (--tune.ticksToWait > 0) return;
  playNote(game, melody, MELODY[tune.quaver]);
  playNote(game, bass, BASS[tune.quaver]);
  tune.quaver = (tune.quaver + 1) % MELODY.length;

  // Notes can start only on a tick. A whole number of them to a quaver keeps the beat from limping.
  const tempo = clamp(TEMPO.atRest + speed * TEMPO.perSpeed, TEMPO.atRest, TEMPO.max);
  tune.ticksToWait = Math.round(60 / (tempo * QUAVERS_PER_BEAT) / game.dt);
}

function playNote(game: Game, voice: Sound, semitones: number | null): void {
  if (semitones !== null) game.play(voice, { pitch: pow(2, semitones / 12) });
}
