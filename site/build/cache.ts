/** Results of the build's slow steps, kept on disk under a digest of all that they depend on. */

import { createHash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import type { App } from "./app.ts";
import { filesUnder } from "./folder.ts";

const CACHE_FOLDER = "node_modules/.cache/dino";

/** The results that were used longest ago go first, when there are more than either of these. */
const MAX_ENTRIES = 200;
const MAX_BYTES = 200_000_000;

type Inputs = readonly (string | Uint8Array)[];

/**
 * What `make` gave for these inputs before, or else what it gives now. package.json counts as an
 * input, since it pins the tools.
 */
export function cached(root: string, inputs: Inputs, make: () => Promise<string>): Promise<string> {
  const path = pathFor(root, inputs);
  return recall(() => path, make);
}

/** The same, for files that are made from the sources in these folders. */
export async function cachedFiles(
  root: string,
  folders: readonly string[],
  make: () => Promise<App>,
): Promise<App> {
  const json = await recall(
    () => pathFor(root, sourcesIn(root, folders)),
    async () => JSON.stringify([...await make()].map(([name, bytes]) => [name, bytes.toBase64()])),
  );
  const files: [name: string, base64: string][] = JSON.parse(json);
  return new Map(files.map(([name, text]) => [name, Uint8Array.fromBase64(text)]));
}

/** As inputs: the import map, and the path and bytes of each file in these folders. */
export function sourcesIn(root: string, folders: readonly string[]): Inputs {
  const paths = folders
    .flatMap((folder) => filesUnder(join(root, folder)).map((path) => `${folder}/${path}`));
  return ["deno.json", ...paths].flatMap((path) => [path, fs.readFileSync(join(root, path))]);
}

function pathFor(root: string, inputs: Inputs): string {
  const hash = createHash("sha256").update(fs.readFileSync(join(root, "package.json")));
  for (const input of inputs) hash.update(`${input.length}:`).update(input);
  return join(root, CACHE_FOLDER, hash.digest("hex"));
}

async function recall(locate: () => string, make: () => Promise<string>): Promise<string> {
  const path = locate();
  try {
    const text = fs.readFileSync(path, "utf8");
    // So that a result which every build uses outlasts the builds. A failure costs only that.
    await fs.promises.utimes(path, new Date(), new Date()).catch(() => {});
    return text;
  } catch {
    const text = await make();
    // If a source was saved meanwhile, nobody can say which version this was made from.
    if (locate() === path) keep(path, text);
    return text;
  }
}

/** By renaming, so that a build running beside this one never reads half a file. */
function keep(path: string, text: string): void {
  const folder = dirname(path);
  const partial = `${path}.${randomUUID()}`;
  try {
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(partial, text);
    fs.renameSync(partial, path);
    const newestFirst = fs.readdirSync(folder)
      .map((name) => ({ name, stats: fs.statSync(join(folder, name)) }))
      .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
    let bytes = 0;
    for (const [index, { name, stats }] of newestFirst.entries()) {
      bytes += stats.size;
      if (index >= MAX_ENTRIES || bytes > MAX_BYTES) fs.rmSync(join(folder, name));
    }
  } catch {
    // A project that cannot be written to still builds, only more slowly.
  }
}
