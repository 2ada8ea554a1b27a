/** The examples' source. Each is `NAME.ts`, and may import data files called `NAME-PART.ts`. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { groupFiles, isDataFile } from "../core/data-files.ts";
import type { Guest } from "../core/guest.ts";
import { filesUnder } from "../site/build/folder.ts";

export function readExamples(root: string): Guest[] {
  const files = filesUnder(join(root, "plugins"))
    .flatMap((path) => /^examples\/(?!mod\.)([a-z\d-]+\.ts)$/.exec(path)?.[1] ?? [])
    .map((file) => ({ file, source: readFileSync(join(root, "plugins/examples", file), "utf8") }));
  return groupFiles(files).filter(({ source }) => !isDataFile(source));
}
