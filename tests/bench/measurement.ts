/** What a measurement is given, and what it gives. */

import type { Page } from "playwright-core";
import type { App } from "../../site/build/app.ts";

/** Something to measure: the arcade, the bare canvas or another engine. */
export interface Subject {
  readonly app: App;
  readonly url: string;
  /** Lends a blank page in landscape, with a cold cache. */
  withPage<T>(pixelRatio: number, use: (page: Page) => Promise<T>): Promise<T>;
}

export interface Subjects {
  readonly ours: Subject;
  readonly bare: Subject;
  /** Serves another app, until the benchmark ends. */
  host(app: App): Subject;
}

export interface Figure {
  readonly what: string;
  readonly ours: number;
  readonly bare?: number;
  /** A bound on `ours`, or on its ratio to `bare`. */
  readonly budget: { atMost: number } | { atLeast: number } | { timesBare: number };
}

export type Measurement = (subjects: Subjects) => Figure[] | Promise<Figure[]>;

/**
 * For each figure in a sample, each subject's median. They take turns, so that a noisy spell falls
 * on them all.
 */
export async function inTurns(
  subjects: readonly Subject[],
  runs: number,
  sample: (subject: Subject) => Promise<number[]>,
): Promise<number[][]> {
  const samples = subjects.map((): number[][] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, subject] of subjects.entries()) samples[index].push(await sample(subject));
  }
  return samples[0][0].map((_, figure) =>
    samples.map((taken) => median(taken.map((figures) => figures[figure])))
  );
}

export async function sideBySide(
  subjects: Pick<Subjects, "ours" | "bare">,
  runs: number,
  sample: (subject: Subject) => Promise<number>,
): Promise<{ ours: number; bare: number }> {
  const pair = [subjects.ours, subjects.bare];
  const [[ours, bare]] = await inTurns(pair, runs, async (subject) => [await sample(subject)]);
  return { ours, bare };
}

export function median(samples: number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1];
}

export function show(figure: number): string {
  const maximumFractionDigits = figure < 10 ? 2 : figure < 100 ? 1 : 0;
  return figure.toLocaleString("en-GB", { maximumFractionDigits });
}
