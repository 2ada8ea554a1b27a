/** The asset cache: each key is loaded once, and freed at the end of the frame that lets it go. */
import { defineEvent, type GameEvent } from "../kernel/events.ts";
import type { Handle, Loader, Reference } from "./handle.ts";

/** An asset has become ready, after all that it needs. */
export const AssetLoaded: GameEvent<Handle> = /* @__PURE__ */ defineEvent("AssetLoaded");
/** An asset's value has been replaced under its handle. */
export const AssetChanged: GameEvent<Handle> = /* @__PURE__ */ defineEvent("AssetChanged");

export interface Statistics {
  /** The number of assets. */
  readonly size: number;
  /** References not yet released, of each kind. */
  readonly strong: number;
  readonly weak: number;
  readonly hits: number;
  readonly misses: number;
  /** The share of requests that needed no load, from 0 to 1. */
  readonly hitRate: number;
}

/** The assets of one type, by key. */
export interface Pool<Value> {
  /** Calls `load` only if the key is new, or failed last time. */
  acquire<Placeholder>(
    key: string,
    load: Loader<Value>,
    placeholder: Placeholder,
  ): Reference<Value, Placeholder>;
}

export interface Cache {
  readonly statistics: Statistics;
  pool<Value>(): Pool<Value>;
  /** Returns a way to stop listening. */
  on(event: GameEvent<Handle>, listener: (handle: Handle) => void): () => void;
  /** Frees each asset that has no strong reference, and says how many there were. */
  endFrame(): number;
}

/** A handle, as the cache sees it. */
interface Entry<Value = unknown> extends Writable<Handle<Value>> {
  readonly needs: { readonly handle: Entry; release(): void }[];
  /** Its load, if that was asynchronous. */
  pending?: Promise<void>;
  leavePool(): void;
}

type Writable<Thing> = { -readonly [Key in keyof Thing]: Thing[Key] };

export function createCache(): Cache {
  const totals = { size: 0, strong: 0, weak: 0, hits: 0, misses: 0 };
  const listeners = new Set<{ name: string; listener(handle: Handle): void }>();
  const unheld = new Set<Entry>();

  function emit(event: GameEvent<Handle>, handle: Handle): void {
    for (const { name, listener } of listeners) if (name === event.name) listener(handle);
  }

  /** Counts a reference, and returns its `release`. */
  function count(entry: Entry, kind: "strong" | "weak"): () => void {
    function add(amount: number): void {
      entry[kind] += amount;
      totals[kind] += amount;
      if (entry.strong || entry.state === "freed") unheld.delete(entry);
      else unheld.add(entry);
    }
    let held = true;
    add(1);
    return () => {
      if (held) add(-1);
      held = false;
    };
  }

  function createEntry<Value>(key: string, leavePool: () => void): Entry<Value> {
    const entry: Entry<Value> = {
      key,
      state: "loading",
      value: undefined,
      error: undefined,
      strong: 0,
      weak: 0,
      needs: [],
      leavePool,
      async loaded() {
        // A load that has failed may be under way again by the time that this wakes.
        do await entry.pending; while (entry.state === "loading");
        if (entry.value !== undefined) return entry.value;
        throw entry.error ?? new Error(`Cannot load "${key}": it has no value.`);
      },
      replace(value) {
        if (entry.state !== "ready") throw new Error(`Cannot replace the ${entry.state} "${key}".`);
        entry.value = value;
        emit(AssetChanged, entry);
      },
      watch: () => ({
        get handle() {
          return entry.state === "freed" ? undefined : entry;
        },
        release: count(entry, "weak"),
      }),
    };
    totals.size++;
    return entry;
  }

  function pool<Value>(): Pool<Value> {
    const entries = new Map<string, Entry<Value>>();

    /** The edge from `dependant` is in place before any load starts, so no cycle can hide. */
    function hold(key: string, load: Loader<Value>, dependant?: Entry) {
      const known = entries.get(key);
      const cycle = known && dependant && pathBetween(known, dependant);
      if (cycle) throw new Error(`"${key}" depends on itself: ${[...cycle, key].join(" → ")}.`);

      const handle = known ?? createEntry<Value>(key, () => entries.delete(key));
      const reference = { handle, release: count(handle, "strong") };
      entries.set(key, handle);
      dependant?.needs.push(reference);
      const hit = known && known.state !== "failed";
      totals[hit ? "hits" : "misses"]++;
      if (!hit) start(handle, load);
      return reference;
    }

    function start(entry: Entry<Value>, load: Loader<Value>): void {
      function succeed(value: Value): void {
        entry.state = "ready";
        entry.value = value;
        emit(AssetLoaded, entry);
      }
      function fail(error: unknown): void {
        entry.state = "failed";
        entry.error = error;
        releaseNeeds(entry);
      }
      entry.state = "loading";
      entry.error = undefined;
      let result: Value | Promise<Value>;
      try {
        result = load(async (key, load) => await hold(key, load, entry).handle.loaded());
      } catch (error) {
        return fail(error);
      }
      if (result instanceof Promise) entry.pending = result.then(succeed, fail);
      else succeed(result);
    }

    return {
      acquire(key, load, placeholder) {
        const { handle, release } = hold(key, load);
        return {
          handle,
          release,
          get value() {
            return handle.value ?? placeholder;
          },
        };
      },
    };
  }

  return {
    pool,
    get statistics() {
      return { ...totals, hitRate: totals.hits / (totals.hits + totals.misses || 1) };
    },
    on({ name }, listener) {
      const entry = { name, listener };
      listeners.add(entry);
      return () => void listeners.delete(entry);
    },
    endFrame() {
      if (!unheld.size) return 0;
      const before = totals.size;
      // Freeing an asset lets go of its needs, and the loop takes those in too.
      for (const entry of unheld) {
        // A load under way may yet take on needs, so it is freed only once it has ended.
        if (entry.state === "loading") continue;
        unheld.delete(entry);
        entry.state = "freed";
        entry.value = undefined;
        entry.leavePool();
        releaseNeeds(entry);
        totals.size--;
      }
      return before - totals.size;
    },
  };
}

function releaseNeeds({ needs }: Entry): void {
  for (const { release } of needs.splice(0)) release();
}

/** The keys along a chain of needs, with both ends, if there is such a chain. */
function pathBetween(from: Entry, to: Entry): string[] | undefined {
  if (from === to) return [to.key];
  for (const { handle } of from.needs) {
    const rest = pathBetween(handle, to);
    if (rest) return [from.key, ...rest];
  }
}
