/** Keeps a run's inputs on the host's side, to check a result that a cosmetic guest could have bent. */
import { type Input, type InputChange, NO_INPUT } from "../../../core/kernel/input.ts";
import { playBack } from "../../../core/replay/playback.ts";
import type { Summary } from "../../../core/run.ts";
import { isGuest } from "../../../core/sandbox/sandbox.ts";
import type { Setup } from "../../../core/setup.ts";
import type { InputSource } from "../../../core/stage/controls.ts";
import type { Launcher } from "../launch.ts";

export interface Recorder extends InputSource {
  readonly changes: readonly InputChange[];
}

export function record(source: InputSource): Recorder {
  const changes: InputChange[] = [];
  let last: Input = NO_INPUT;
  return {
    changes,
    flush: source.flush,
    sample(tick, dueMs) {
      const input = source.sample(tick, dueMs);
      if (input !== last) changes.push({ tick, input: last = input });
      return input;
    },
  };
}

/** Cosmetic guests share the rules' records, so their result counts only if it holds without them. */
export async function isEarned(
  claim: Summary,
  setup: Setup,
  { changes }: Recorder,
  { launch }: Launcher,
): Promise<boolean> {
  if (!setup.plugins.some((plugin) => plugin.cosmetic && isGuest(plugin))) return true;
  const { hosted } = await launch({ ...setup, plugins: setup.plugins.filter((p) => !p.cosmetic) });
  const inputs = playBack(changes);
  for (let tick = 1; tick <= claim.tick; tick++) hosted.step(inputs.sample(tick, 0));
  const { tick, score, over } = await hosted.summary();
  hosted.close();
  return over && tick === claim.tick && score === claim.score;
}
