/** One build's files in the cache. A file is checked both when it is stored and when it is used. */

import { PrecacheController } from "workbox-precaching";
import { isIntact, type PrecacheEntry } from "./integrity.ts";
import type { WorkerEvent } from "./scope.ts";

export function createPrecache(entries: PrecacheEntry[], scope: string): PrecacheController {
  const byPath = new Map(entries.map((entry) => [new URL(entry.url, scope).pathname, entry]));
  const page = entries.find(({ parts }) => parts);

  async function ifIntact(key: Request, response?: Response): Promise<Response | null> {
    const entry = byPath.get(new URL(key.url).pathname);
    return entry && response && await isIntact(entry, response) ? response : null;
  }

  const precache = new PrecacheController({
    plugins: [{
      requestWillFetch({ request }) {
        // The browser's check is of every byte, and would refuse a page that the host has added to.
        const integrity = request.integrity === page?.integrity ? "" : request.integrity;
        // The browser's own cache may hold a wrong answer for a year, under the right ETag.
        return Promise.resolve(new Request(request, { integrity, cache: "reload" }));
      },
      // Refusing a file fails the install, so the build in use stays.
      cacheWillUpdate: ({ request, response }) => ifIntact(request, response),
      // A damaged file counts as a missing one, which Workbox fetches and stores again.
      cachedResponseWillBeUsed: ({ request, cachedResponse }) => ifIntact(request, cachedResponse),
    }],
  });
  precache.precache(entries);
  return precache;
}

/** Asks the host once for each file that is missing or damaged. */
export async function repairPrecache(
  precache: PrecacheController,
  event: WorkerEvent,
): Promise<void> {
  for (const [request, cacheKey] of precache.getURLsToCacheKeys()) {
    const params = { cacheKey, integrity: precache.getIntegrityForCacheKey(cacheKey) };
    await Promise.allSettled(precache.strategy.handleAll({ event, request, params }));
  }
}
