import { defineSlot, type GameEvent } from "dino";
import type { Runner } from "dino/runner";

/** Something to do a number of times. */
export interface Mission<Payload = unknown> {
  /** The save knows it by this name, so keep it the same. */
  readonly name: string;
  /** What the player reads, such as "Jump 10 times". */
  readonly title: string;
  /** The event that it counts. */
  readonly event: GameEvent<Payload>;
  /** How much one event counts for. `true` is 1 and `false` is 0. Default 1. */
  count?(payload: Payload, runner: Runner): number | boolean;
  /** The count at which it is done. */
  readonly goal: number;
  /** Whether the count starts again with each run. */
  readonly inOneRun?: boolean;
  /** It is offered from this rank on. Default 1. */
  readonly rank?: number;
}

const slot = defineSlot<Mission>("mission");

/**
 * Adds a mission.
 *
 * ```ts
 * adds: [mission({ name: "hopper", title: "Jump 99 times", event: Jumped, goal: 99 })],
 * ```
 */
export const mission = Object.assign(
  <Payload>(value: Mission<Payload>): ReturnType<typeof slot> => slot(value),
  { slot: slot.slot },
);
