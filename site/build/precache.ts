/** The service worker, with the list of what it keeps. */

import { digestOf, partsOf, type PrecacheEntry } from "../app/offline/worker/mod.ts";
import { type App, type Bytes, isHashed } from "./app.ts";
import { bundleText } from "./bundler.ts";

const WORKER = "site/app/offline/worker/main.ts";

/** For an install sheet, the host or the server's pages, and pictures that a device can draw itself. */
const ONLINE_ONLY =
  /^screenshots\/|^site\.json$|^assets\/(page-\w+\.css|(docs|mod-pictures)-\w+\.json)$/;

/**
 * The list is made from the app itself. Workbox's own builder works from globs, and leaves out a
 * file over 2 MiB with only a warning; here there is no way for a file to be missed.
 */
export async function buildServiceWorker(root: string, app: App): Promise<string> {
  const files = [...app].filter(([url]) => !ONLINE_ONLY.test(url));
  const entries = await Promise.all(files.map(([url, bytes]) => precacheEntry(url, bytes)));
  // A classic script, because Firefox has long refused modules as service workers.
  return bundleText(root, WORKER, {
    format: "iife",
    define: { PRECACHE: JSON.stringify(entries) },
  });
}

export async function precacheEntry(url: string, bytes: Bytes): Promise<PrecacheEntry> {
  const integrity = await digestOf(bytes);
  const entry = { url, revision: isHashed(url) ? null : integrity, integrity };
  if (url !== "index.html") return entry;
  const parts = partsOf(new TextDecoder().decode(bytes));
  return { ...entry, parts: await Promise.all(parts.map(digestOf)) };
}
