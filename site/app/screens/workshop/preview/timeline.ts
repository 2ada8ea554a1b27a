/** The inputs of the run so far, and the moment among them that an edit comes back to. */
import type { Input } from "../../../../../core/kernel/mod.ts";

export interface Timeline {
  readonly seed: number;
  /** One for each tick. After a rewind, those beyond the moment are kept until play goes on. */
  readonly inputs: readonly Input[];
  /** In ticks. */
  readonly moment: number;
}

export function emptyTimeline(seed: number): Timeline {
  return { seed, inputs: [], moment: 0 };
}

export function seek(timeline: Timeline, tick: number): Timeline {
  return { ...timeline, moment: Math.max(0, Math.min(timeline.inputs.length, tick)) };
}

/** Play has gone on to `tick`, so what it played replaces whatever future there was. */
export function overwrite({ seed }: Timeline, played: readonly Input[], tick: number): Timeline {
  const inputs = played.slice(0, tick);
  return { seed, inputs, moment: inputs.length };
}
