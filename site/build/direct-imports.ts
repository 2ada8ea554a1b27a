/**
 * Points each of our imports past a folder's `mod.ts`, at the file that declares the name.
 *
 * When esbuild splits code, an import of a `mod.ts` counts as an import of all that it re-exports.
 * The play screen would then wait for code that only the menus or the Workshop use.
 */

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const IMPORT = /^import \{([^}]*)\} from "(\.[^"]*\/mod\.ts)";/gm;
const RE_EXPORT = /^export (?:\{([^}]*)\}|\*) from "(\.[^"]*)";/gm;

/** Gives a function that rewrites the source of one file. It reads each index only once. */
export function directImports(): (source: string, importer: string) => string {
  const texts = new Map<string, string>();
  const read = (file: string) => texts.getOrInsertComputed(file, () => readFileSync(file, "utf8"));

  /** Where `file` gets a name that it re-exports unchanged. Any other is left to esbuild. */
  function sourceOf(file: string, name: string): string | undefined {
    for (const [, list, specifier] of read(file).matchAll(RE_EXPORT)) {
      const source = join(dirname(file), specifier);
      const isListed = list ? itemsOf(list).includes(name) : declares(read(source), name);
      if (list && !isListed) continue;
      const found = sourceOf(source, name) ?? (isListed ? source : undefined);
      if (found) return found;
    }
  }

  return (source, importer) =>
    source.replace(IMPORT, (statement, list: string, specifier: string) => {
      const index = join(dirname(importer), specifier);
      const imports = itemsOf(list).filter((item) => !item.startsWith("type ")).map((item) => {
        const [name] = item.split(" as ");
        return `import { ${item} } from ${JSON.stringify(sourceOf(index, name) ?? index)};`;
      });
      // The line breaks stay, so that an error has its true line.
      return imports.join("") + statement.replace(/[^\n]/g, "");
    });
}

function itemsOf(list: string): string[] {
  return list.split(",").map((item) => item.trim()).filter(Boolean);
}

function declares(source: string, name: string): boolean {
  return new RegExp(`^export (async )?(function|const|class) ${name}\\b`, "m").test(source);
}
