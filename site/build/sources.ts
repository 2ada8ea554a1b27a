/** The text of the plugins that a player can start a project from. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folderOf, REMIXABLE } from "../../plugins/mod.ts";
import { filesUnder } from "./folder.ts";

/** What goes in examples.json. */
export function readRemixableSources(root: string): Record<string, string> {
  return readSources(root, [...new Set(REMIXABLE.map(folderOf))]);
}

/** Each plugin and data file that is directly in these folders of plugins/, by its stem. */
export function readSources(root: string, folders: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    folders.flatMap((folder) =>
      filesUnder(join(root, "plugins", folder)).flatMap((path) => {
        const stem = /^(?!mod\.)([^/]+)\.ts$/.exec(path)?.[1];
        return stem ? [[stem, readFileSync(join(root, "plugins", folder, path), "utf8")]] : [];
      })
    ),
  );
}
