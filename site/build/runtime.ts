/**
 * The engine and the built-in plugins, as ES modules. They are built once, for two readers: the
 * page imports a plugin's files, and the sandbox evaluates the text of those same files.
 */

import type { RuntimeIndex } from "../../core/sandbox/mod.ts";
import { folderOf, REMIXABLE } from "../../plugins/mod.ts";
import type { App } from "./app.ts";
import { bundle } from "./bundler.ts";
import { importableModules } from "./modules.ts";
import { wrapNative } from "./native.ts";

const MAIN = "core/sandbox/inside/mod.ts";
const SEARCH = "site/checks/beatable/inside/mod.ts";
const CHECK = "site/checks/inside/experiments.ts";

export interface BuiltRuntime {
  /** What goes in runtime.json. */
  readonly index: RuntimeIndex;
  /** The modules that the page imports too, by their hashed names. */
  readonly files: App;
  /** The name of the file that the page imports for a plugin, by its source's path. */
  readonly plugins: ReadonlyMap<string, string>;
  /** All that went into it, by path from the project's root. */
  readonly sources: readonly string[];
}

/** Each specifier is an entry point of its own, so a run evaluates only the plugins that it has. */
export async function buildRuntime(root: string): Promise<BuiltRuntime> {
  const sources = importableModules(root);
  const forPage = [
    ...sources.values(),
    ...REMIXABLE.map((name) => `plugins/${folderOf(name)}/mod.ts`),
  ]
    .filter((source) => /^plugins\/.+\/mod\.ts$/.test(source));
  const { files, entries, imports, sources: read } = await bundle(root, {
    entryPoints: [...new Set([MAIN, CHECK, SEARCH, ...sources.values(), ...forPage])],
    splitting: true,
    plugins: [wrapNative(root)],
    entryNames: "[name]-[hash]",
  });

  const plugins = new Map([...entries].filter(([source]) => forPage.includes(source)));
  const shared = new Set(plugins.values());
  for (const name of shared) imports.get(name)?.forEach((other) => shared.add(other));

  const moduleOf = (source: string) => `dino/${entries.get(source)}`;
  const decoder = new TextDecoder();
  const own = [...files].filter(([name]) => !shared.has(name));
  return {
    index: {
      modules: Object.fromEntries(
        own.map(([name, text]) => [`dino/${name}`, decoder.decode(text)]),
      ),
      beside: [...shared].sort(),
      main: moduleOf(MAIN),
      check: moduleOf(CHECK),
      search: moduleOf(SEARCH),
      importMap: Object.fromEntries(
        [...sources].map(([specifier, source]) => [specifier, moduleOf(source)]),
      ),
      remixable: REMIXABLE,
    },
    files: new Map([...files].filter(([name]) => shared.has(name))),
    plugins,
    sources: read,
  };
}
