/**
 * The app's code, in two builds.
 *
 * The first holds main.ts and all that it imports statically, and goes inside the page, so the
 * first frame costs one request. The second starts from each `import()` in the first, and is split
 * into hashed files. A module that both need is in both: the engine has no singletons, so two
 * copies of its code are harmless. (Only `instanceof` can tell: do not use it across the two.)
 */

import type { Plugin } from "esbuild";
import { minify, type MinifyOptions } from "terser";
import { type App, HASHED_FOLDER } from "./app.ts";
import type { Assets } from "./assets.ts";
import { bundle, bundleText, pathFrom } from "./bundler.ts";

const MAIN = "site/app/main.ts";
/** A lazy file of this size gains enough from a second minifier to pay for the time. */
const LARGE_BYTES = 40_000;

export interface Scripts {
  readonly inline: string;
  readonly lazy: App;
}

export async function buildScripts(root: string, assets: Assets): Promise<Scripts> {
  const define = { ASSET_PATHS: JSON.stringify(assets.paths) };
  const bundleMain = (urlOf: (module: string) => string) =>
    bundleText(root, MAIN, { define, plugins: [lazyImports(root, urlOf)] });

  // The lazy files' names are not known until they are built, so main.ts is bundled twice: once to
  // find them, and once to point at them.
  const found = new Set<string>();
  await bundleMain((module) => {
    found.add(module);
    return module;
  });
  const { files, entries } = await bundle(root, {
    entryPoints: [...found].sort(),
    splitting: true,
    entryNames: `${HASHED_FOLDER}/[name]-[hash]`,
    chunkNames: `${HASHED_FOLDER}/[name]-[hash]`,
    define,
  });
  const main = await bundleMain((module) => `./${entries.get(module)}`);
  const lazy = new Map(files);
  for (const [path, bytes] of files) {
    if (bytes.length < LARGE_BYTES) continue;
    lazy.set(path, new TextEncoder().encode(await squeeze(new TextDecoder().decode(bytes), false)));
  }
  return { inline: await squeeze(main, { passes: 2 }), lazy };
}

/** Terser is slower than esbuild and a few per cent smaller, most of it from its choice of names. */
async function squeeze(script: string, compress: MinifyOptions["compress"]): Promise<string> {
  const { code = script } = await minify(script, {
    module: true,
    ecma: 2020,
    compress,
  });
  return code;
}

/** Leaves each `import()` out of the bundle, pointing at the URL that `urlOf` gives its module. */
function lazyImports(root: string, urlOf: (module: string) => string): Plugin {
  return {
    name: "lazy-imports",
    setup(build) {
      build.onResolve({ filter: /./ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return;
        const target = await build.resolve(path, { kind: "import-statement", resolveDir });
        if (target.errors.length > 0) return { errors: target.errors };
        return { path: urlOf(pathFrom(root, target.path)), external: true };
      });
    },
  };
}
