/** What a measurement is given, and what it gives. */

import type { Page } from "playwright-core";
import type { App } from "../../site/build/app.ts";

/** Something to measure: the arcade, or the bare canvas. */
export interface Subject {
  readonly app: App;
  readonly url: string;
  /** Lends a blank page in landscape, with a cold cache. */
  withPage<T>(pixelRatio: number, use: (page: Page) => Promise<T>): Promise<T>;
}

export interface Subjects {
  readonly ours: Subject;
  readonly bare: Subject;
}

export interface Figure {
  readonly what: string;
  readonly ours: number;
  readonly bare?: number;
  /** A bound on `ours`, or on its ratio to `bare`. */
  readonly budget: { atMost: number } | { atLeast: number } | { timesBare: number };
}

export type Measurement = (subjects: Subjects) => Figure[] | Promise<Figure[]>;

/** The median of each subject's samples. They take turns, so a noisy spell falls on both. */
export async function sideBySide(
  subjects: Subjects,
  runs: number,
  sample: (subject: Subject) => Promise<number>,
): Promise<{ ours: number; bare: number }> {
  const ours = [];
  const bare = [];
  for (let run = 0; run < runs; run++) {
    ours.push(await sample(subjects.ours));
    bare.push(await sample(subjects.bare));
  }
  return { ours: median(ours), bare: median(bare) };
}

export function median(samples: number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1];
}
