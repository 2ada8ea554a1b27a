/** Which rows the grid offers. A song's text has no scale, so the first is guessed from its notes. */
import { t } from "../../../../../languages/mod.ts";
import { OCTAVE, PITCHES } from "./notes.ts";

/** Semitones above the key's own note. The smallest come first. */
const SCALES = {
  happy: [0, 2, 4, 7, 9],
  moody: [0, 3, 5, 7, 10],
  major: [0, 2, 4, 5, 7, 9, 11],
  minor: [0, 2, 3, 5, 7, 8, 10],
  blues: [0, 3, 5, 6, 7, 10],
  all: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
};

export interface Scale {
  readonly name: keyof typeof SCALES;
  /** Semitones above C. */
  readonly key: number;
}

export const scaleOptions = (): { value: Scale["name"]; label: string }[] => [
  { value: "happy", label: t("Happy") },
  { value: "moody", label: t("Moody") },
  { value: "blues", label: t("Blues") },
  { value: "major", label: t("Major") },
  { value: "minor", label: t("Minor") },
  { value: "all", label: t("All notes") },
];

export const isInScale = ({ name, key }: Scale, pitch: number): boolean =>
  SCALES[name].includes((pitch - key + OCTAVE) % OCTAVE);

/** The scale that leaves out the fewest notes. Of equals, one in the key of the first note. */
export function guessScale(pitches: readonly number[]): Scale {
  const first = (pitches[0] ?? 0) % OCTAVE;
  const candidates = SCALES.all.flatMap((above) =>
    (["happy", "moody", "major", "minor"] as const).map((name) => {
      const scale = { name, key: (first + above) % OCTAVE };
      return { scale, misses: pitches.filter((pitch) => !isInScale(scale, pitch)).length };
    })
  );
  return candidates.reduce((best, next) => next.misses < best.misses ? next : best).scale;
}

/** The highest first. A note that is used has a row, even outside the scale. */
export function rowsOf(scale: Scale, used: ReadonlySet<number>): number[] {
  return Array.from({ length: PITCHES.max - PITCHES.min + 1 }, (_, i) => PITCHES.max - i)
    .filter((pitch) => isInScale(scale, pitch) || used.has(pitch));
}
