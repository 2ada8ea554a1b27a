/** The declarations that a type checker needs. The compiler takes seconds over them, so they are kept. */

import { cached, sourcesIn } from "./cache.ts";
import { PROJECT_ROOT } from "./folder.ts";

const TYPE_SOURCES = ["core", "plugins", "site/build"];

/** What `createTypeChecker` takes: the text of each `.d.ts` file, by path. */
export async function buildDeclarations(root = PROJECT_ROOT): Promise<Record<string, string>> {
  const json = await cached(root, ["declarations", ...sourcesIn(root, TYPE_SOURCES)], async () => {
    const { collectDeclarations } = await import("./types.ts");
    return JSON.stringify(collectDeclarations(root));
  });
  return JSON.parse(json);
}
