/** The solver's memory of positions from which each choice fails. */
import { hashState } from "../kernel/hash.ts";
import type { Snapshot } from "./snapshot.ts";

export interface Failures {
  add(position: Snapshot): void;
  has(position: Snapshot): boolean;
  /** Drops a tick that the search will never come back to. */
  forget(tick: number): void;
  clear(): void;
}

export function createFailures(): Failures {
  const byTick = new Map<number, Set<string>>();
  return {
    add(position) {
      const { tick } = position.clock;
      byTick.set(tick, (byTick.get(tick) ?? new Set<string>()).add(fingerprint(position)));
    },
    // Most ticks have no failures, and then nothing is hashed.
    has: (position) => byTick.get(position.clock.tick)?.has(fingerprint(position)) ?? false,
    forget: (tick) => byTick.delete(tick),
    clear: () => byTick.clear(),
  };
}

/** What is held counts, because it decides whether the next input is a press. */
function fingerprint({ plugins, ids, input }: Snapshot): string {
  return hashState([plugins, ids.rules, input.current]);
}
