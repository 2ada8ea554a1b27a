/** Assets that are baked for the current skin, and baked again when it changes. */
import type { Cache } from "./cache.ts";
import type { Reference, WeakReference } from "./handle.ts";

export interface BakedAssets<Value> {
  take(key: string, make: () => Value): Reference<Value, undefined>;
  /** Replaces each asset under its live handle. */
  remake(): void;
  /** Forgets those that the cache has freed. */
  sweep(): void;
}

export function createBakedAssets<Value>(cache: Cache): BakedAssets<Value> {
  const pool = cache.pool<Value>();
  /** Weak, since it is for the panes to say how long an asset lives. */
  const makers = new Map<WeakReference<Value>, () => Value>();

  return {
    take(key, make) {
      const reference = pool.acquire(key, make, undefined);
      const { handle } = reference;
      if (handle.state === "failed") {
        reference.release();
        throw handle.error;
      }
      if (!handle.weak) makers.set(handle.watch(), make);
      return reference;
    },
    remake() {
      for (const [{ handle }, make] of makers) handle?.replace(make());
    },
    sweep() {
      for (const watched of makers.keys()) {
        if (watched.handle) continue;
        watched.release();
        makers.delete(watched);
      }
    },
  };
}
