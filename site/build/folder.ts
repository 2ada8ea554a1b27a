/** The project and its builds, on disk. */

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type App, BuildError } from "./app.ts";

export const PROJECT_ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** Marks a folder as a build, and lists the files in it that the next build may remove. */
const FILE_LIST = ".dino-build";

/** The files in a folder and its subfolders, sorted, with forward slashes. Links are not followed. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return entry.isFile() ? [entry.name] : [];
    return filesUnder(join(folder, entry.name)).map((path) => `${entry.name}/${path}`);
  }).sort();
}

/** Reads back what `writeApp` wrote. */
export function readApp(folder: string): App {
  const paths = filesUnder(folder).filter((path) => path !== FILE_LIST);
  return new Map(paths.map((path) => [path, new Uint8Array(readFileSync(join(folder, path)))]));
}

/**
 * Writes into a new folder, an empty one, or an earlier build. Of an earlier build only its own
 * files are removed, so a `CNAME` or a `.git` that was put beside them stays.
 */
export function writeApp(app: App, folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    const stale = earlierBuild(folder).filter((path) => !app.has(path));
    const record = (paths: string[]) => writeFileSync(join(folder, FILE_LIST), paths.join("\n"));

    // The list goes first, so that a build that is cut short can still be replaced.
    record([...stale, ...app.keys()]);
    for (const [path, bytes] of app) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes);
    }
    for (const path of stale) rmSync(join(folder, path));
    record([...app.keys()]);
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new BuildError(`Cannot write to "${folder}": ${error.message}`);
  }
}

function earlierBuild(folder: string): string[] {
  if (readdirSync(folder).length === 0) return [];
  if (!existsSync(join(folder, FILE_LIST))) {
    throw new BuildError(
      `Will not write to "${folder}": it is neither empty nor an earlier build. Choose another.`,
    );
  }
  // Only what is really inside the folder counts, whatever the list has been edited to say.
  const listed = new Set(readFileSync(join(folder, FILE_LIST), "utf8").split(/\r?\n/));
  return filesUnder(folder).filter((path) => listed.has(path));
}
