/**
 * Anything that lives through a run. The engine's own services and each plugin are subsystems, and
 * all pass through the same five hooks. Hooks are synchronous.
 */
export interface Subsystem<Game = unknown, State = unknown> {
  /** Lower-case words joined by hyphens, such as `double-jump`. */
  readonly name: string;
  /** Runs once, at tick 0, after the `init` of all that this one requires. */
  init?(game: Game, state: State): void;
  /** Runs first in each tick: the place to read input, before anything has moved. */
  preUpdate?(game: Game, state: State): void;
  /** Runs in each tick, after every `preUpdate`: the place to move things. */
  update?(game: Game, state: State): void;
  /** Runs last in each tick, after every `update`: the place to collide and score. */
  postUpdate?(game: Game, state: State): void;
  /** Runs once, when the run is closed, in the reverse order of `init`. */
  shutdown?(game: Game, state: State): void;
}

/** The name of one of the five hooks. */
export type Hook = Exclude<keyof Subsystem, "name">;

/** The hooks of one tick, in order. */
export const PHASES = ["preUpdate", "update", "postUpdate"] as const;

/** On whose behalf a service is called. */
export interface Caller {
  readonly name: string;
  /** A cosmetic caller only watches: nothing that it does may reach the rules. */
  readonly cosmetic: boolean;
}
