/**
 * The app's code, in two builds.
 *
 * The first holds main.ts and all that it imports statically, and goes inside the page, so the
 * first frame costs one request. The second starts from each `import()` in the first, and is split
 * into hashed files. A module that both need is in both: the engine has no singletons, so two
 * copies of its code are harmless. (Only `instanceof` can tell: do not use it across the two.)
 * A built-in plugin is in neither, unless the first frame shows it: see runtime.ts.
 */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "esbuild";
import { type App, HASHED_FOLDER } from "./app.ts";
import type { Assets } from "./assets.ts";
import { bundle, bundleText, pathFrom } from "./bundler.ts";
import { directImports } from "./direct-imports.ts";
import { withoutMessageParser, withParsedMessages } from "./messages.ts";
import { minifyFurther, minifyLargest } from "./minify.ts";
import { nameByContent } from "./naming.ts";

const MAIN = "site/app/main.ts";
const START = "site/app/start.ts";
const EXPORTED = "site/app/exported.ts";
const AFTER_START = "after-start";

export interface Scripts {
  readonly inline: string;
  readonly lazy: App;
  /** Among the lazy files: an exported game's entry, and each that it may ask for with `import()`. */
  readonly exported: { readonly entry: string; readonly lazy: readonly string[] };
}

export async function buildScripts(root: string, assets: Assets): Promise<Scripts> {
  const define = { ASSET_PATHS: JSON.stringify(assets.paths) };
  // The lazy files' names are not known until they are built, so main.ts is bundled twice: once to
  // find its lazy imports, and once to point them at those files.
  const modules = new Set<string>();
  const collect = (module: string) => {
    if (!assets.plugins.has(module)) modules.add(module);
    return module;
  };
  await bundle(root, { entryPoints: [MAIN], plugins: [lazyImports(root, collect)] });

  const pluginBeside = (module: string) => assets.plugins.get(module)?.replace(HASHED_FOLDER, ".");
  const built = await bundle(root, {
    define,
    entryPoints: [...[...modules].sort(), `./${EXPORTED}`],
    splitting: true,
    entryNames: `${HASHED_FOLDER}/[name]-[hash]`,
    chunkNames: `${HASHED_FOLDER}/[name]-[hash]`,
    plugins: [
      lazyImports(root, pluginBeside),
      afterStart(root),
      rewriteSources(),
      withoutMessageParser(),
    ],
  });
  // Terser picks its names by the letters in a file, so esbuild's hashes must be gone by then.
  const { files, entries } = nameByContent(await minifyLargest(root, nameByContent(built)));
  const urlOf = (module: string) => `./${assets.plugins.get(module) ?? entries.get(module)}`;
  const main = await bundleText(root, MAIN, { define, plugins: [lazyImports(root, urlOf)] });

  const { sources } = await bundle(root, {
    entryPoints: [EXPORTED],
    minify: false,
    plugins: [lazyImports(root, pluginBeside), rewriteSources()],
  });
  const fileOf = (source: string) => entries.get(`${AFTER_START}:${source}`) ?? [];
  const [entry] = [EXPORTED].flatMap(fileOf);
  const exported = { entry, lazy: sources.flatMap(fileOf) };
  return { inline: await minifyFurther(root, main), lazy: files, exported };
}

function rewriteSources(): Plugin {
  const withDirectImports = directImports();
  return {
    name: "rewrite-sources",
    setup(build) {
      // Packages are published as JavaScript, so this is our own source alone.
      build.onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
        const source = withDirectImports(readFileSync(path, "utf8"), path);
        return { contents: withParsedMessages(source, path), loader: "default" };
      });
    },
  };
}

/** Leaves an `import()` out of the bundle if `urlOf` gives its module a URL, and points it there. */
function lazyImports(root: string, urlOf: (module: string) => string | undefined): Plugin {
  return {
    name: "lazy-imports",
    setup(build) {
      build.onResolve({ filter: /./ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return;
        const target = await build.resolve(path, { kind: "import-statement", resolveDir });
        if (target.errors.length > 0) return { errors: target.errors };
        const url = urlOf(pathFrom(root, target.path));
        if (url) return { path: url, external: true };
      });
    },
  };
}

/**
 * Makes each nested `import()` import start.ts too, which has always loaded by then. esbuild makes
 * a file for each set of importers, so this keeps all that a visit waits for in one, not dozens.
 * An exported game's entry is treated alike, or it would split that file in two.
 */
function afterStart(root: string): Plugin {
  const namespace = AFTER_START;
  return {
    name: namespace,
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
        if (kind === "dynamic-import" || kind === "entry-point" && path === `./${EXPORTED}`) {
          return { path: pathFrom(root, join(resolveDir, path)), namespace };
        }
      });
      build.onLoad({ filter: /./, namespace }, ({ path }) => (
        { contents: `import "./${START}"; export * from "./${path}";`, resolveDir: root }
      ));
    },
  };
}
