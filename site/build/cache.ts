/** Results of the build's slow steps, kept on disk under a digest of all that they depend on. */

import { createHash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { filesUnder } from "./folder.ts";

const CACHE_FOLDER = "node_modules/.cache/dino";

/** About twenty builds' worth. The oldest go first. */
const MAX_ENTRIES = 200;

/**
 * What `make` gave for these inputs before, or else what it gives now. package.json counts as an
 * input, since it pins the tools.
 */
export async function cached(
  root: string,
  inputs: readonly (string | Uint8Array)[],
  make: () => Promise<string>,
): Promise<string> {
  const hash = createHash("sha256").update(fs.readFileSync(join(root, "package.json")));
  for (const input of inputs) hash.update(`${input.length}:`).update(input);
  const folder = join(root, CACHE_FOLDER);
  const path = join(folder, hash.digest("hex"));
  try {
    return fs.readFileSync(path, "utf8");
  } catch {
    const text = await make();
    keep(folder, path, text);
    return text;
  }
}

/** As inputs: the import map, and the path and bytes of each file in these folders. */
export function sourcesIn(root: string, folders: readonly string[]): (string | Uint8Array)[] {
  const paths = folders
    .flatMap((folder) => filesUnder(join(root, folder)).map((path) => `${folder}/${path}`));
  return ["deno.json", ...paths].flatMap((path) => [path, fs.readFileSync(join(root, path))]);
}

/** By renaming, so that a build running beside this one never reads half a file. */
function keep(folder: string, path: string, text: string): void {
  const partial = `${path}.${randomUUID()}`;
  try {
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(partial, text);
    fs.renameSync(partial, path);
    const newestFirst = fs.readdirSync(folder)
      .map((name) => ({ name, writtenMs: fs.statSync(join(folder, name)).mtimeMs }))
      .sort((a, b) => b.writtenMs - a.writtenMs);
    for (const { name } of newestFirst.slice(MAX_ENTRIES)) fs.rmSync(join(folder, name));
  } catch {
    // A project that cannot be written to still builds, only more slowly.
  }
}
