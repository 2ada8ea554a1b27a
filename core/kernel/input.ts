/** Input, as a run sees it: a few whole numbers for each tick, read through named actions. */
import type { Subsystem } from "./subsystem.ts";
import type { Clock } from "./time.ts";

/** Something that a player can do, and the controls that do it by default. */
export interface Action {
  /** What its touch button and the settings call it. Default: the action's name. */
  readonly label?: string;
  /** `KeyboardEvent.code` values, such as `"Space"` or `"KeyF"`. */
  readonly keys?: readonly string[];
  /** The second player's keys. Someone who plays alone has these too. */
  readonly secondKeys?: readonly string[];
  /** Buttons of a standard gamepad: 0 to 3 on its face; 12 to 15 are up, down, left and right. */
  readonly buttons?: readonly number[];
  /** A touch button of its own (the default), a press anywhere else, or no touch control. */
  readonly touch?: "button" | "anywhere" | "none";
  /**
   * Puts it on this arm of a direction pad, in place of a button of its own. With this or `swipe`,
   * its default controls are that way's arrow key, WASD key and gamepad direction.
   */
  readonly pad?: "left" | "right" | "up" | "down";
  /** A swipe this way presses it once, in place of a button of its own. */
  readonly swipe?: "left" | "right" | "up" | "down";
}

/**
 * All the input of one tick, never changed once made. Each player has {@link PLAYER_SLOTS} numbers:
 * a bit for each held action, in the order of declaration, then the pointer's x and y. Missing
 * numbers count as zero.
 */
export type Input = readonly number[];

export const NO_INPUT: Input = [];
export const PLAYER_SLOTS = 3;
export const MAX_PLAYERS = 2;
export const MAX_ACTIONS = 24;
/** The bit above the actions, which says that the player has a pointer on the field. */
export const POINTING = 1 << MAX_ACTIONS;

/** From `tick` on, the input was `input`. A list of these is a recording. */
export interface InputChange {
  readonly tick: number;
  readonly input: Input;
}

/** One player's controls during this tick. */
export interface PlayerInput<Name extends string = string> {
  /** Whether the action went down in this tick. A tap shorter than a tick still counts once. */
  pressed(action: Name): boolean;
  /** Whether the action is down. */
  held(action: Name): boolean;
  /** Whether the action came up in this tick. */
  released(action: Name): boolean;
  /** Where the player's finger or mouse is, in whole field units, while it is down. */
  readonly pointer: { readonly x: number; readonly y: number } | undefined;
  /** Whether the pointer went down in this tick. A tap shorter than a tick still counts once. */
  readonly pointerPressed: boolean;
  /** Whether the pointer came up in this tick. */
  readonly pointerReleased: boolean;
  /** Where the pointer went down. It is there until the tick in which it comes up has ended. */
  readonly pointerStart: { readonly x: number; readonly y: number } | undefined;
  /** Where the pointer came up, in the tick that it did. */
  readonly pointerEnd: { readonly x: number; readonly y: number } | undefined;
}

/** The first player's controls, and the way to anyone else's. */
export interface GameInput<Name extends string = string> extends PlayerInput<Name> {
  /** The controls of player 0 or 1. */
  player(index: number): PlayerInput<Name>;
}

export interface InputState {
  /** What the host has supplied for the coming tick. */
  next: Input;
  current: Input;
  previous: Input;
  /** For each player, the input in which their pointer last went down. Replaced, never changed. */
  starts: readonly Input[];
}

export interface InputService extends Subsystem {
  readonly state: InputState;
  readonly reader: GameInput;
}

export function createInput(actions: readonly string[], clock: Clock): InputService {
  const state: InputState = { next: NO_INPUT, current: NO_INPUT, previous: NO_INPUT, starts: [] };
  const bits = new Map(actions.map((action, index) => [action, 1 << index]));

  function isDown(input: Input, slot: number, action: string): boolean {
    const bit = bits.get(action);
    if (!bit) throw new Error(`There is no action "${action}". Try: ${actions.join(", ")}.`);
    return slot < input.length && (input[slot] & bit) !== 0;
  }

  const players = Array.from({ length: MAX_PLAYERS }, (_, index): GameInput => {
    const slot = index * PLAYER_SLOTS;
    const now = (action: string) => isDown(state.current, slot, action);
    const before = (action: string) => isDown(state.previous, slot, action);
    const pointerIn = (input: Input) =>
      input[slot] & POINTING ? { x: input[slot + 1] ?? 0, y: input[slot + 2] ?? 0 } : undefined;
    return {
      held: now,
      pressed: (action) => now(action) && !before(action),
      released: (action) => !now(action) && before(action),
      get pointer() {
        return pointerIn(state.current);
      },
      get pointerPressed() {
        return !!pointerIn(state.current) && !pointerIn(state.previous);
      },
      get pointerReleased() {
        return !pointerIn(state.current) && !!pointerIn(state.previous);
      },
      get pointerStart() {
        const isCurrent = pointerIn(state.current) ?? pointerIn(state.previous);
        return isCurrent && pointerIn(state.starts[index]);
      },
      get pointerEnd() {
        return pointerIn(state.current) ? undefined : pointerIn(state.previous);
      },
      player(index) {
        if (!players[index]) throw new Error(`There is no player ${index}. Try 0 or 1.`);
        return players[index];
      },
    };
  });

  return {
    name: "input",
    state,
    reader: players[0],
    preUpdate() {
      state.previous = state.current;
      if (!clock.over) state.current = state.next;
      if (state.current === state.previous) return;
      state.starts = players.map((_, index) =>
        state.previous[index * PLAYER_SLOTS] & POINTING ? state.starts[index] : state.current
      );
    },
  };
}

export function sameInput(a: Input, b: Input): boolean {
  if (a === b) return true;
  for (let slot = 0; slot < a.length || slot < b.length; slot++) {
    if ((a[slot] ?? 0) !== (b[slot] ?? 0)) return false;
  }
  return true;
}
