/** Saves a run between two ticks, and puts it back in place. */
import type { EffectsState } from "../frame/effects.ts";
import type { InputState } from "../kernel/input.ts";
import { copyState, restoreState } from "../kernel/state.ts";
import type { Clock } from "../kernel/time.ts";
import type { Run } from "../run.ts";

/** All that the rest of a run depends on. It can be restored any number of times. */
export interface Snapshot {
  readonly clock: Readonly<Clock>;
  readonly ids: { readonly rules: number; readonly cosmetic: number };
  readonly input: Readonly<InputState>;
  readonly effects: Readonly<EffectsState>;
  /** Each plugin's state, and how many random numbers it has drawn. */
  readonly plugins: readonly { name: string; state: object; drawn: number }[];
}

export function takeSnapshot({ services }: Run): Snapshot {
  const { clock, scene, input, effects, plugins } = services;
  const saved = [];
  for (const { name, state, stream } of plugins.values()) {
    saved.push({ name, state: copyState(state), drawn: stream.drawn });
  }
  return {
    clock: { ...clock },
    ids: { ...scene.ids },
    input: { ...input.state },
    effects: { ...effects.state },
    plugins: saved,
  };
}

/**
 * Restores a snapshot of this run, or of another with the same setup. Objects that are reached by a
 * path of properties keep their identity. A run that a fault has ended stays ended.
 */
export function restoreSnapshot({ services, fault }: Run, snapshot: Snapshot): void {
  if (fault) return;
  Object.assign(services.clock, snapshot.clock);
  Object.assign(services.scene.ids, snapshot.ids);
  Object.assign(services.input.state, snapshot.input);
  Object.assign(services.effects.state, snapshot.effects);
  for (const { name, state, drawn } of snapshot.plugins) {
    const live = services.plugins.get(name);
    if (!live) continue;
    restoreState(live.state, state);
    live.stream.drawn = drawn;
  }
}
