/** Turns presses and releases, which come at any moment, into one input for each tick. */
import { type Input, NO_INPUT, PLAYER_SLOTS, POINTING } from "../kernel/input.ts";

/** Where a run's input comes from: devices, a recording or the bot. */
export interface InputSource {
  /** The input for a tick, which was due at this time. Ticks are asked for in order, from 1. */
  sample(tick: number, dueMs: number): Input;
  /** Forgets what came and went while no ticks were running. */
  flush?(): void;
}

/** What one key, finger or button is doing for a player. */
export interface Hold {
  readonly player: number;
  readonly action?: string;
  /** In field units. */
  readonly pointer?: { readonly x: number; readonly y: number };
}

export interface Controls extends InputSource {
  /** Says what a source is doing from this time on. An action is down while any source holds it. */
  set(source: string, hold: Hold | undefined, timeMs: number): void;
  releaseAll(timeMs: number): void;
  flush(): void;
}

export function createControls(actions: readonly string[]): Controls {
  const holds = new Map<string, Hold>();
  const queue: { timeMs: number; input: Input }[] = [];
  let current = NO_INPUT;

  function enqueue(timeMs: number): void {
    const input = [0, 0, 0, 0, 0, 0];
    for (const { player, action = "", pointer } of holds.values()) {
      const slot = player * PLAYER_SLOTS;
      if (actions.includes(action)) input[slot] |= 1 << actions.indexOf(action);
      if (pointer) {
        input[slot] |= POINTING;
        input[slot + 1] = Math.round(pointer.x) | 0;
        input[slot + 2] = Math.round(pointer.y) | 0;
      }
    }
    queue.push({ timeMs, input });
  }

  return {
    set(source, hold, timeMs) {
      if (hold) holds.set(source, hold);
      else if (!holds.delete(source)) return;
      enqueue(timeMs);
    },
    releaseAll(timeMs) {
      holds.clear();
      enqueue(timeMs);
    },
    flush() {
      current = queue.pop()?.input ?? current;
      queue.length = 0;
    },
    sample(_tick, dueMs) {
      // Going by each press's own time makes the run the same at any refresh rate. An action
      // changes only once in a tick, so the shortest tap is still seen, and is seen once.
      const before = current;
      while (queue.length && queue[0].timeMs <= dueMs && !hides(before, current, queue[0].input)) {
        current = queue[0].input;
        queue.shift();
      }
      return current;
    },
  };
}

/**
 * Whether taking `next` in the same tick would hide from the run what has just happened: an
 * action's change, or the place where a pointer went down or came up.
 */
function hides(before: Input, now: Input, next: Input): boolean {
  return next.some((bits, slot) => {
    if (slot % PLAYER_SLOTS) return false;
    const [changed, changing] = [before[slot] ^ now[slot], now[slot] ^ bits];
    const moves = (from: Input, to: Input) =>
      from[slot + 1] !== to[slot + 1] || from[slot + 2] !== to[slot + 2];
    return changed & changing || now[slot] & POINTING &&
        (changed & POINTING && moves(now, next) || changing & POINTING && moves(before, now));
  });
}
