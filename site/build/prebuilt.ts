/** Takes the place of builders.ts in the npm package, which has no source or bundler. */

import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { SANDBOX_FILES } from "../../core/sandbox/mod.ts";
import { type App, BuildError, hashedPath } from "./app.ts";
import { readApp } from "./folder.ts";

const read = (folder: string): Promise<App> =>
  Promise.resolve(readApp(fileURLToPath(new URL(folder, import.meta.url))));

export const buildApp = () => read("../app");
export const buildTypeFiles = () => read("../types");
export const buildDevFiles = () => read("../dev");

export async function buildDeclarations(): Promise<Record<string, string>> {
  const path = new URL("../checker/declarations.json", import.meta.url);
  return JSON.parse(await readFile(path, "utf8"));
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
