/**
 * What can be built. Each loads its tools only when it has work to do, so a command that finds its
 * result in the cache never waits for them. In the npm package, prebuilt.ts takes this file's place.
 */

import { realpathSync } from "node:fs";
import type { App } from "./app.ts";
import { cachedFiles } from "./cache.ts";
import { PROJECT_ROOT } from "./folder.ts";
import type { Watcher } from "./live/mod.ts";

export { buildDeclarations } from "./declarations.ts";

const APP_SOURCES = ["core", "plugins", "site", "static"];
const SANDBOX_SOURCES = ["core", "plugins", "site/build", "site/checks"];

export function buildApp(project = PROJECT_ROOT): Promise<App> {
  // esbuild reports real paths, and macOS keeps its temporary folder behind a link.
  const root = realpathSync(project);
  return cachedFiles(root, APP_SOURCES, async () => {
    const { assembleApp } = await import("./assemble.ts");
    return assembleApp(root);
  });
}

/** All that `readSandboxFiles` asks for, without the rest of the app. */
export function buildSandbox(project = PROJECT_ROOT): Promise<App> {
  const root = realpathSync(project);
  return cachedFiles(root, SANDBOX_SOURCES, async () => {
    const { assembleSandbox } = await import("./sandbox.ts");
    return assembleSandbox(root);
  });
}

/** Gives the first build, and tells `watcher` of each later one for as long as the process lives. */
export async function watchApp(watcher: Watcher): Promise<App> {
  return (await import("./live/mod.ts")).rebuildOnChange(buildApp, watcher);
}

/** The files that `dino new` puts beside a plugin. */
export async function buildTypeFiles(): Promise<App> {
  const { buildTypes } = await import("./types.ts");
  return new Map([["dino.d.ts", new TextEncoder().encode(buildTypes())]]);
}

/** The files that `dino dev` lays over the app. */
export async function buildDevFiles(): Promise<App> {
  return (await import("./live/mod.ts")).bundleDevPage();
}
