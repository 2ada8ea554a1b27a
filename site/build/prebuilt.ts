/** Takes the place of the builders in the npm package, which has no source or bundler. */

import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { SANDBOX_FILES } from "../../core/sandbox/files.ts";
import { type App, BuildError, hashedPath } from "./app.ts";
import { readApp } from "./folder.ts";

export function buildApp(): Promise<App> {
  return Promise.resolve(readApp(fileURLToPath(new URL("../app", import.meta.url))));
}

export async function buildSandbox(): Promise<App> {
  const app = await buildApp();
  const hashed = [...app].map(([path, bytes]) => [basename(path), bytes] as const);
  const sandboxFiles = SANDBOX_FILES.map((name) =>
    [name, app.get(hashedPath(app, name))!] as const
  );
  return new Map([...hashed, ...sandboxFiles]);
}

export function watchApp(): Promise<App> {
  return Promise.reject(new BuildError("--watch needs the source: use it in a clone."));
}
