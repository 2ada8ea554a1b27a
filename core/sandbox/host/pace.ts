/** What a sandboxed run's ticks cost, and whether it is too slow even for slow motion. */
import { TOO_SLOW } from "../limits.ts";
import type { Reply } from "../protocol.ts";
import { FULL_SPEED_MS } from "./cost.ts";

export interface Pace {
  /** The mean, in the last batch that had any. */
  readonly tickMs: number;
  /** Takes in a batch of so many ticks and draws. If the run must stop, it says why. */
  measure(cost: Pick<Reply, "stepMs" | "drawMs">, ticks: number, draws: number): string | undefined;
}

export function createPace(): Pace {
  let slowFrames = 0;
  const pace = {
    tickMs: 0,
    measure({ stepMs, drawMs }: Pick<Reply, "stepMs" | "drawMs">, ticks: number, draws: number) {
      if (ticks) pace.tickMs = stepMs / ticks;
      // Only a screen sets a pace. Without draws, steps may take as long as they like.
      if (!ticks || !draws) return;
      const frameMs = pace.tickMs + drawMs / draws;
      slowFrames = frameMs > TOO_SLOW.frameMs ? slowFrames + 1 : 0;
      if (slowFrames < TOO_SLOW.frames) return;
      return `It is too slow: a tick and its picture take about ${Math.round(frameMs)} ms here, ` +
        `and full speed allows ${Math.round(FULL_SPEED_MS)}. Do less in each tick.`;
    },
  };
  return pace;
}
