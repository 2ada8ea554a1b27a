/** The byte budgets, which the tests hold and the benchmark reports. A KB is 1,000 bytes. */

import { gzipSync } from "node:zlib";
import type { App } from "../site/build/app.ts";

export const FIRST_FRAME_BYTES = 26_000;
export const OFFLINE_BYTES = 1_200_000;

/** The files that count against `OFFLINE_BYTES`: all but those that are of no use offline. */
export function offlineFiles(app: App): string[] {
  const onlineOnly = /^screenshots\/|^site\.json$|^assets\/(page-\w+\.css|docs-\w+\.json)$/;
  return [...app.keys()].filter((path) => !onlineOnly.test(path));
}

export function gzipped(app: App, paths: string[]): number {
  return paths.reduce((sum, path) => sum + gzipSync(app.get(path)!, { level: 9 }).length, 0);
}
