/** A track's steps as notes. A pitch is a count of semitones, with middle C at 48. */
import { HOLD, REST, semitonesOf } from "../../../../../../core/frame/mod.ts";

export const OCTAVE = 12;
/** C1 and B8. */
export const PITCHES = { min: OCTAVE, max: 9 * OCTAVE - 1 };
/** With the spelling that the most keys use. */
export const LETTERS = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"];

/** One word for each step. */
export type Steps = readonly string[];

export interface Note {
  readonly start: number;
  /** In steps. */
  readonly length: number;
  readonly pitch: number;
}

export const wordOf = (pitch: number) => LETTERS[pitch % OCTAVE] + Math.floor(pitch / OCTAVE);

export function notesOf(steps: Steps): Note[] {
  return steps.flatMap((word, start) => {
    const pitch = semitonesOf(word);
    if (pitch === undefined) return [];
    let length = 1;
    while (steps[start + length] === HOLD) length++;
    return { start, length, pitch };
  });
}

export const covers = ({ start, length }: Note, step: number) =>
  step >= start && step < start + length;

/** A track plays one note at a time, so this one cuts short or replaces those that it meets. */
export function withNote(steps: Steps, { start, length, pitch }: Note): Steps {
  const next = [...steps];
  if (semitonesOf(steps[start]) !== pitch) next[start] = wordOf(pitch);
  next.fill(HOLD, start + 1, start + length);
  for (let step = start + length; next[step] === HOLD; step++) next[step] = REST;
  return next;
}

export function withoutNote(steps: Steps, { start, length }: Note): Steps {
  return [...steps].fill(REST, start, start + length);
}

/** Nothing, if a note would go out of range. */
export function shifted(steps: Steps, octaves: number): Steps | undefined {
  const next = steps.map((word) => word.replace(/\d/, (octave) => `${Number(octave) + octaves}`));
  return notesOf(next).length === notesOf(steps).length ? next : undefined;
}

/** Cut short, or made longer with rests. */
export const padded = (steps: Steps, length: number): Steps =>
  Array.from({ length }, (_, step) => steps[step] ?? REST);

/** Cut short, or made longer with its own repeats, as it is heard in a longer song. */
export const repeated = (steps: Steps, length: number): Steps =>
  Array.from({ length }, (_, step) => steps[step % steps.length]);
