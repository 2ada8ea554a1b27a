/** The modules that a plugin can import. */

import { folderOf, REMIXABLE } from "../../plugins/mod.ts";
import { readImportMap } from "./bundler.ts";

/** The source of "dino" and of each "dino/…", as a path from the project's root, by specifier. */
export function importableModules(root: string): Map<string, string> {
  const mapped = [...readImportMap(root)].filter(([specifier]) => /^dino(\/|$)/.test(specifier));
  return new Map([
    ...mapped.map(([specifier, path]) => [specifier, path.replace("./", "")] as const),
    ...REMIXABLE.map((name) => [`dino/${name}`, `plugins/${folderOf(name)}/${name}.ts`] as const),
  ]);
}
