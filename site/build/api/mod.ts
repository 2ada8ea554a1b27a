/** The plugin API, from its types and comments: as data for the editor, and as a reference page. */

import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesUnder } from "../folder.ts";

/** All that the result depends on. The compiler takes seconds, so it runs only when these change. */
const INPUT_FOLDERS = ["core", "plugins", "site/build/api", "site/app/workshop/language"];
const INPUT_FILES = ["deno.json", "package.json"];
const CACHE = "node_modules/.cache/dino-api.json";

type Files = [name: string, text: string][];

/** `api.json` for the editor, and `reference.md` for the manual. */
export async function buildApiFiles(root: string): Promise<Files> {
  const cache = join(root, CACHE);
  const digest = digestInputs(root);
  const cached = readCache(cache);
  if (cached?.digest === digest) return cached.files;

  const { extractApi } = await import("./extract.ts");
  const { api, reference } = await extractApi(root);
  const files: Files = [["api.json", JSON.stringify(api)], ["reference.md", reference]];
  writeCache(cache, JSON.stringify({ digest, files }));
  return files;
}

function digestInputs(root: string): string {
  const hash = createHash("sha256");
  const sources = INPUT_FOLDERS
    .flatMap((folder) => filesUnder(join(root, folder)).map((path) => `${folder}/${path}`));
  for (const path of [...INPUT_FILES, ...sources]) {
    hash.update(path).update(readFileSync(join(root, path)));
  }
  return hash.digest("hex");
}

function readCache(path: string): { digest: string; files: Files } | undefined {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch {
    return undefined;
  }
}

/** By renaming, so that a build running beside this one never reads half a file. */
function writeCache(path: string, text: string): void {
  const partial = `${path}.${randomUUID()}`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(partial, text);
    renameSync(partial, path);
  } catch {
    // A project that cannot be written to still builds, only more slowly.
  }
}
