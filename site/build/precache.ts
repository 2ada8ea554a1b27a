/** The service worker, with the list of what it keeps. */

import { createHash } from "node:crypto";
import { type App, isHashed } from "./app.ts";
import { bundleText } from "./bundler.ts";

const WORKER = "site/app/offline/worker.ts";

/** What only an install sheet shows, what only the host knows, and the style of the host's pages. */
const ONLINE_ONLY = /^screenshots\/|^site\.json$|^assets\/page-\w+\.css$/;

/**
 * The list is made from the app itself. Workbox's own builder works from globs, and leaves out a
 * file over 2 MiB with only a warning; here there is no way for a file to be missed.
 */
export function buildServiceWorker(root: string, app: App): Promise<string> {
  const entries = [...app].filter(([url]) => !ONLINE_ONLY.test(url)).map(([url, bytes]) => {
    const digest = createHash("sha256").update(bytes).digest();
    // Workbox keeps any answer under status 400, such as the page that some hosts give for a file
    // which they lack, and never asks again for a hashed name. Some hosts add to a page on its way.
    return isHashed(url)
      ? { url, revision: null, integrity: `sha256-${digest.toString("base64")}` }
      : { url, revision: digest.toString("hex").slice(0, 16) };
  });
  // A classic script, because Firefox has long refused modules as service workers.
  return bundleText(root, WORKER, {
    format: "iife",
    define: { PRECACHE: JSON.stringify(entries) },
  });
}
