/** The byte budgets, which the tests hold and the benchmark reports. A KB is 1,000 bytes. */

import { gzipSync } from "node:zlib";
import type { App } from "../site/build/app.ts";

export const FIRST_FRAME_BYTES = 24_000;
export const OFFLINE_BYTES = 800_000;

export function gzipped(app: App, paths: string[]): number {
  return paths.reduce((sum, path) => sum + gzipSync(app.get(path)!, { level: 9 }).length, 0);
}
