/** Where the service worker leaves what another app has shared, until the page has dealt with it. */

/** The manifest's `share_target.action`, from the app's own address. */
export const SHARE_TARGET = "share-target";
/** Tells the page to look in the inbox. */
export const INBOX_FRAGMENT = "#shared";

const cacheName = (scope: string) => `dino-inbox-${scope}`;

export async function leaveInInbox(scope: string, form: FormData): Promise<void> {
  await emptyInbox(scope);
  const cache = await caches.open(cacheName(scope));
  await cache.put(scope + SHARE_TARGET, new Response(form));
}

export async function readInbox(scope: string): Promise<FormData | undefined> {
  const left = await caches.match(scope + SHARE_TARGET, { cacheName: cacheName(scope) });
  return left?.formData();
}

export async function emptyInbox(scope: string): Promise<void> {
  await caches.delete(cacheName(scope));
}
