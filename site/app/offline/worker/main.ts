/** The service worker. It keeps one whole build, and swaps it for the next only when asked. */

import { PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { TAKE_OVER } from "../../boot/mod.ts";
import { INBOX_FRAGMENT, leaveInInbox, SHARE_TARGET } from "../../incoming/mod.ts";
import type { PrecacheEntry } from "./integrity.ts";
import { createPrecache, repairPrecache } from "./precache.ts";
import { REPAIR, type WorkerScope } from "./scope.ts";
import { isStuckOnUncheckedPage } from "./unchecked-page.ts";

declare const self: WorkerScope;
/** Filled in by site/build/precache.ts. */
declare const PRECACHE: PrecacheEntry[];

const { scope } = self.registration;
const ASSETS_URL = `${scope}assets/`;
const OUTGOING_CACHE = `dino-outgoing-${scope}`;

const precache = createPrecache(PRECACHE, scope);

// The page is served at its own address, with any query, and there is no fallback for other
// addresses. So /docs, /gallery and whatever else a server has always reach that server.
registerRoute(
  new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/], cleanURLs: false }),
);

registerRoute(
  ({ url }) => url.href.startsWith(ASSETS_URL),
  async ({ request }) => {
    const kept = await caches.match(request, { cacheName: OUTGOING_CACHE, ignoreVary: true });
    return kept ?? fetch(request);
  },
);

// What another app shares is answered here, so it reaches no server and needs no network.
registerRoute(
  ({ url }) => url.href === scope + SHARE_TARGET,
  async ({ request }) => {
    // The page finds the inbox empty if this fails, and says so.
    await request.formData().then((form) => leaveInInbox(scope, form)).catch(() => {});
    return Response.redirect(scope + INBOX_FRAGMENT, 303);
  },
  "POST",
);

let replacesStuckPage = false;

// `skipWaiting` has effect only once the whole install has succeeded.
self.addEventListener("install", (event) => {
  const checked = isStuckOnUncheckedPage(precache.strategy.cacheName).then((stuck) => {
    replacesStuckPage = stuck;
    if (stuck) self.skipWaiting();
  });
  event.waitUntil(checked);
});

// Claiming the page that installed it makes one visit enough for that page's lazy imports too.
self.addEventListener("activate", (event) => {
  event.waitUntil(self.clients.claim().then(reloadStuckPages));
});

self.addEventListener("message", (event) => {
  if (event.data === REPAIR) event.waitUntil(repairPrecache(precache, event));
  if (event.data !== TAKE_OVER) return;
  event.waitUntil(keepOutgoingAssets().finally(() => self.skipWaiting()));
});

async function reloadStuckPages(): Promise<void> {
  if (!replacesStuckPage) return;
  for (const page of await self.clients.matchAll()) {
    const isApp = [scope, `${scope}index.html`].includes(page.url.replace(/[?#].*/, ""));
    // Not awaited: the page's request is held until this worker has finished activating.
    if (isApp && page.visibilityState === "visible") page.navigate(page.url).catch(() => {});
  }
}

/**
 * Workbox deletes the old build's files on activation, but another tab may be in mid-run on that
 * build, with code still to load. Its files are set aside until the update after this one.
 */
async function keepOutgoingAssets(): Promise<void> {
  await caches.delete(OUTGOING_CACHE);
  const names = await caches.keys();
  const outgoing = await caches.open(OUTGOING_CACHE);
  for (const name of names.filter((name) => name.endsWith(scope))) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      if (!request.url.startsWith(ASSETS_URL) || precache.getCacheKeyForURL(request.url)) continue;
      const response = await cache.match(request);
      if (response) await outgoing.put(request, response);
    }
  }
}
