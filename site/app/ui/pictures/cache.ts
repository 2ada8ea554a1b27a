/** Drawn pictures, kept across restarts. Any can be drawn again, so a failure here is no news. */
import { assetUrl } from "../../boot/mod.ts";

const CACHE = "dino-arcade-pictures";
/** About 3 MB. The oldest go first. */
const MAX_PICTURES = 120;

/** The built-in set's name changes with the games' art, and so retires the pictures of the old. */
function urlOf(key: string): string {
  return `${assetUrl("pictures.json")}?${new URLSearchParams({ key })}`;
}

export async function readCached(key: string): Promise<string | undefined> {
  try {
    return await (await caches.match(urlOf(key), { cacheName: CACHE }))?.text();
  } catch {
    return undefined;
  }
}

export async function writeCached(key: string, dataUrl: string): Promise<void> {
  try {
    const cache = await caches.open(CACHE);
    await cache.put(urlOf(key), new Response(dataUrl));
    for (const old of (await cache.keys()).slice(0, -MAX_PICTURES)) await cache.delete(old);
  } catch {
    // Storage is full or blocked.
  }
}
