/** The event bus. Emitting only queues; the run delivers between phases, never inside a hook. */
import type { Caller, Subsystem } from "./subsystem.ts";

/** More events than this from one plugin, before the queue drains, is an endless cascade. */
export const MAX_CASCADE = 10_000;

/** A kind of event, and the type of its payload. Events with the same name are the same event. */
export interface GameEvent<Payload = void> {
  /** What has happened, in the past tense, such as `Jumped`. */
  readonly name: string;
  /** Carries the type. It is never set. */
  readonly payload?: Payload;
}

/**
 * Declares an event. Name it for what has happened, in the past tense.
 *
 * ```ts
 * export const CoinTaken = defineEvent<{ worth: number }>("CoinTaken");
 * ```
 */
export function defineEvent<Payload = void>(name: string): GameEvent<Payload> {
  return { name };
}

export interface Listener<Owner> {
  readonly owner: Owner;
  /** What a fault in this handler is said to be in. */
  readonly hook: string;
  readonly priority: number;
  handle(payload: unknown): void;
}

export interface Events<Owner> extends Subsystem {
  /** The names of the events that this tick has delivered so far. */
  readonly delivered: readonly string[];
  /** How many events have been delivered in all. */
  total: number;
  on(name: string, listener: Listener<Owner>): void;
  /** Drops each of an owner's listeners. */
  forget(owner: Owner): void;
  emit(from: Owner, name: string, payload: unknown): void;
  /** Drains the queue, handing each event to `call` once for each listener that may hear it. */
  deliver(call: (listener: Listener<Owner>, payload: unknown) => void): void;
}

export function createEvents<Owner extends Caller>(): Events<Owner> {
  const listeners = new Map<string, Listener<Owner>[]>();
  const queue: { from: Owner; name: string; payload: unknown }[] = [];
  const emitted = new Map<Owner, number>();
  const delivered: string[] = [];

  const events: Events<Owner> = {
    name: "events",
    delivered,
    total: 0,
    preUpdate() {
      if (delivered.length) delivered.length = 0;
    },
    shutdown: () => listeners.clear(),

    on(name, listener) {
      // The sort is stable and plugins register in order, so plugin order breaks ties. Cosmetic
      // handlers go last whatever their priority, when it is too late to cancel anything.
      const sorted = [...listeners.get(name) ?? [], listener].sort((a, b) =>
        +a.owner.cosmetic - +b.owner.cosmetic || b.priority - a.priority || 0
      );
      listeners.set(name, sorted);
    },

    forget(gone) {
      listeners.forEach((all, name) =>
        listeners.set(name, all.filter(({ owner }) => owner !== gone))
      );
    },

    emit(from, name, payload) {
      const count = (emitted.get(from) ?? 0) + 1;
      if (count > MAX_CASCADE) {
        throw new Error(`Its events never end: "${name}" was one of over ${MAX_CASCADE} in a row.`);
      }
      emitted.set(from, count);
      queue.push({ from, name, payload });
    },

    deliver(call) {
      if (!queue.length) return;
      // Handlers may emit, and the loop takes in whatever they add.
      for (const { from, name, payload } of queue) {
        delivered.push(name);
        for (const listener of listeners.get(name) ?? []) {
          if (listener.owner.cosmetic || !from.cosmetic) call(listener, payload);
        }
      }
      events.total += queue.length;
      queue.length = 0;
      emitted.clear();
    },
  };
  return events;
}
