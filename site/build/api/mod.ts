/** The plugin API, from its types and comments: as data, and as a reference page. */

import { cached, sourcesIn } from "../cache.ts";

/** All that the result depends on. The compiler takes seconds, so it runs only when these change. */
const INPUT_FOLDERS = ["core", "plugins", "site/build/api", "site/manual"];

type Files = [name: string, text: string][];

/** `api.json`, which is not shipped, and `reference.md` for the manual. */
export async function buildApiFiles(root: string): Promise<Files> {
  const json = await cached(root, sourcesIn(root, INPUT_FOLDERS), async () => {
    const { extractApi } = await import("./extract.ts");
    const { api, reference } = await extractApi(root);
    return JSON.stringify([["api.json", JSON.stringify(api)], ["reference.md", reference]]);
  });
  return JSON.parse(json);
}
