/** The byte budgets, which the tests hold and the benchmark reports. A KB is 1,000 bytes. */

import { gzipSync } from "node:zlib";
import { type App, hashedPath } from "../site/build/app.ts";

export const FIRST_FRAME_BYTES = 26_000;
export const OFFLINE_BYTES = 1_200_000;
export const TYPE_CHECKER_BYTES = 1_150_000;

/** TypeScript itself, which an ordinary update does not fetch again. */
export const compilerFile = (app: App) => hashedPath(app, "typescript.js");

/** TypeScript and the worker that runs it. They are kept offline too, under their own budget. */
export function typeCheckerFiles(app: App): string[] {
  return [compilerFile(app), hashedPath(app, "type-checker.js")];
}

/** The files that count against `OFFLINE_BYTES`: all that work offline, but for the type checker. */
export function offlineFiles(app: App): string[] {
  const onlineOnly =
    /^screenshots\/|^site\.json$|^assets\/(page-\w+\.css|(docs|mod-pictures)-\w+\.json)$/;
  const checker = typeCheckerFiles(app);
  return [...app.keys()].filter((path) => !onlineOnly.test(path) && !checker.includes(path));
}

export function gzipped(app: App, paths: string[]): number {
  return paths.reduce((sum, path) => sum + gzipSync(app.get(path)!, { level: 9 }).length, 0);
}
