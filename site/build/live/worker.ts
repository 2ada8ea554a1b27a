/**
 * The service worker under `deno task dev`. It answers no request. Its job is to displace the one
 * that `deno task start` may have left at the same address, which would go on serving an old build.
 */

import type { WorkerScope } from "../../app/offline/worker/mod.ts";

declare const self: WorkerScope;

self.addEventListener("install", () => self.skipWaiting());

// It claims nothing, so its only pages are those that it took over, which show the old build.
self.addEventListener("activate", async () => {
  for (const page of await self.clients.matchAll()) page.navigate(page.url);
});
