/** Takes the place of the builders in the npm package, which has no source or bundler. */

import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { KIT_FILES } from "../../core/sandbox/kit.ts";
import { type App, BuildError, hashedPath } from "./app.ts";
import { readApp } from "./folder.ts";

export function buildApp(): Promise<App> {
  return Promise.resolve(readApp(fileURLToPath(new URL("../app", import.meta.url))));
}

export async function buildSandbox(): Promise<App> {
  const app = await buildApp();
  const hashed = [...app].map(([path, bytes]) => [basename(path), bytes] as const);
  const kit = KIT_FILES.map((name) => [name, app.get(hashedPath(app, name))!] as const);
  return new Map([...hashed, ...kit]);
}

export function watchApp(): Promise<App> {
  return Promise.reject(new BuildError("--watch needs the source: use it in a clone."));
}
