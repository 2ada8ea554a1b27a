/** The plugin API, from its types and comments: as data for the editor, and as a reference page. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cached } from "../cache.ts";
import { filesUnder } from "../folder.ts";

/** All that the result depends on. The compiler takes seconds, so it runs only when these change. */
const INPUT_FOLDERS = ["core", "plugins", "site/build/api", "site/app/workshop/language"];

type Files = [name: string, text: string][];

/** `api.json` for the editor, and `reference.md` for the manual. */
export async function buildApiFiles(root: string): Promise<Files> {
  const sources = INPUT_FOLDERS
    .flatMap((folder) => filesUnder(join(root, folder)).map((path) => `${folder}/${path}`));
  const inputs = ["deno.json", ...sources].flatMap((
    path,
  ) => [path, readFileSync(join(root, path))]);
  const json = await cached(root, inputs, async () => {
    const { extractApi } = await import("./extract.ts");
    const { api, reference } = await extractApi(root);
    return JSON.stringify([["api.json", JSON.stringify(api)], ["reference.md", reference]]);
  });
  return JSON.parse(json);
}
