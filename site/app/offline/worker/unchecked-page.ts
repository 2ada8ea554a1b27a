/**
 * Version 0.1.0's worker stored whatever page the host gave it, such as that of another build. Such
 * a page never starts, so it cannot offer the update that would mend it.
 */

/** The form of that worker's cache key for the page. Later workers have longer revisions. */
const PAGE_KEY = /\/index\.html\?__WB_REVISION__=[\da-f]{16}$/;
const FIRST_IMPORT = /import\("(\.\/assets\/start-\w+\.js)"\)[^]*<\/script>/;
const STATIC_IMPORT = /\b(?:from|import)"(\.\/[\w-]+\.js)"/g;

/** Whether the page in use was stored unchecked, and its code is in no cache and not on the host. */
export async function isStuckOnUncheckedPage(cacheName: string): Promise<boolean> {
  const cache = await caches.open(cacheName);
  // Keys come oldest first. Any later page is that of an update which has not been taken.
  const key = (await cache.keys()).find(({ url }) => PAGE_KEY.test(url));
  const page = key && await cache.match(key);
  if (!page) return false;
  const first = FIRST_IMPORT.exec(await page.text())?.[1];
  if (!first) return true;

  const scripts = new Set([new URL(first, key.url).href]);
  for (const url of scripts) {
    const script = await caches.match(url, { ignoreVary: true }) ??
      await fetch(url).catch(() => undefined);
    if (!script?.ok || !script.headers.get("content-type")?.includes("javascript")) return true;
    for (const [, path] of (await script.text()).matchAll(STATIC_IMPORT)) {
      scripts.add(new URL(path, url).href);
    }
  }
  return false;
}
