/** A song is rows of notes as text. A frame says only which song is on, and the host plays it. */
import { quote } from "../kernel/fault.ts";
import type { Sound } from "./sound.ts";

export const MAX_TRACKS = 8;
export const MAX_STEPS = 1024;
const BPM = { min: 20, max: 400 };
const MAX_STEPS_PER_BEAT = 8;

export const REST = ".";
export const HOLD = "-";
/** A letter, perhaps a sharp or a flat, and an octave. */
export const NOTE = /^([A-G])([#b]?)([1-8])$/i;

/** One voice of a song. */
export interface Track {
  /** Its wave, slide, length and volume are used. Each note gives the pitch, and ends the last. */
  readonly sound: Sound;
  /**
   * One word for each step: a note such as `C4`, `F#3` or `Bb5`, `.` for a rest, or `-` to hold the
   * last note. A `|` may mark a bar, and takes no time. A track that is shorter than others repeats.
   */
  readonly notes: string;
}

/** What {@link defineSong} takes. */
export interface SongSource {
  /** Beats a minute, from 20 to 400. Default 120. */
  readonly bpm?: number;
  /** How many steps make a beat, from 1 to 8. Default 2. */
  readonly stepsPerBeat?: number;
  /** Up to 8 voices, which play together. */
  readonly tracks: readonly Track[];
}

/** A checked song, ready for `game.playSong`. */
export interface Song extends Required<SongSource> {
  /** How long it takes to play once. */
  readonly seconds: number;
}

/** Which song a run is playing. */
export interface Music {
  /** The song's id in its run. */
  readonly song: number;
  /** Since it began. */
  readonly ticks: number;
  readonly loop: boolean;
}

/**
 * Makes a song. Call it once, at the top of the file, and play it with `game.playSong`.
 *
 * ```ts
 * const flute = defineSound({ wave: "triangle", pitch: 440 });
 * const theme = defineSong({ bpm: 120, tracks: [{ sound: flute, notes: "C4 . E4 G4" }] });
 * ```
 */
export function defineSong({ bpm = 120, stepsPerBeat = 2, tracks: given }: SongSource): Song {
  if (!(typeof bpm === "number" && bpm >= BPM.min && bpm <= BPM.max)) {
    refuse(`its bpm is ${quote(bpm)}, and must be from ${BPM.min} to ${BPM.max}`);
  }
  if (!Number.isInteger(stepsPerBeat) || stepsPerBeat < 1 || stepsPerBeat > MAX_STEPS_PER_BEAT) {
    refuse(`its stepsPerBeat is ${quote(stepsPerBeat)}, and must be 1 to ${MAX_STEPS_PER_BEAT}`);
  }
  if (!Array.isArray(given) || !given.length || given.length > MAX_TRACKS) {
    refuse(`its tracks must be a list of 1 to ${MAX_TRACKS}`);
  }
  const tracks = Object.freeze(given.map(checkTrack));
  const steps = Math.max(...tracks.map(({ notes }) => stepsOf(notes).length));
  return Object.freeze({ bpm, stepsPerBeat, tracks, seconds: steps * 60 / (bpm * stepsPerBeat) });
}

export function stepsOf(notes: string): string[] {
  return notes.split(/[\s|,]+/).filter(Boolean);
}

function checkTrack(track: Track, index: number): Track {
  const subject = `track ${index + 1}`;
  if (!track?.sound?.wave) refuse(`${subject} has no sound. Make one with defineSound`);
  if (typeof track.notes !== "string") refuse(`the notes of ${subject} must be text`);
  const steps = stepsOf(track.notes);
  if (!steps.length || steps.length > MAX_STEPS) {
    refuse(`${subject} has ${steps.length} steps, and must have 1 to ${MAX_STEPS}`);
  }
  const wrong = steps.findIndex((step) => step !== REST && step !== HOLD && !NOTE.test(step));
  if (wrong >= 0) {
    refuse(
      `${quote(steps[wrong])}, at step ${wrong + 1} of ${subject}, is not a note. ` +
        `Write one like C4, F#3 or Bb5, "${REST}" for a rest, or "${HOLD}" to hold`,
    );
  }
  return Object.freeze({ sound: track.sound, notes: track.notes });
}

function refuse(problem: string): never {
  throw new Error(`Cannot make the song: ${problem}.`);
}
