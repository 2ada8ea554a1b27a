/**
 * Turns the source into the app: static files whose URLs are all relative, so that they work from
 * any host under any path. The same source always gives the same bytes.
 */

import { realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { App } from "./app.ts";
import { cachedFiles } from "./cache.ts";

export const PROJECT_ROOT = fileURLToPath(new URL("../../", import.meta.url));

const INPUT_FOLDERS = ["core", "plugins", "site", "static"];

/** While the source is unchanged, the builders are not even loaded. */
export function buildApp(project = PROJECT_ROOT): Promise<App> {
  // esbuild reports real paths, and macOS keeps its temporary folder behind a link.
  const root = realpathSync(project);
  return cachedFiles(root, INPUT_FOLDERS, async () => {
    const { assembleApp } = await import("./assemble.ts");
    return assembleApp(root);
  });
}
