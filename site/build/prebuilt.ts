/** Takes the place of mod.ts and live/mod.ts in the npm package, which has no source or bundler. */

import { fileURLToPath } from "node:url";
import { type App, BuildError } from "./app.ts";
import { readApp } from "./folder.ts";

export function buildApp(): Promise<App> {
  return Promise.resolve(readApp(fileURLToPath(new URL("../app", import.meta.url))));
}

export function watchApp(): Promise<App> {
  return Promise.reject(new BuildError("--watch needs the source: use it in a clone."));
}
