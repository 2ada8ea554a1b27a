/**
 * The code behind each `import()`, in a few large files.
 *
 * Left alone, esbuild makes a file for each set of importers that share some code: dozens, each
 * too small to compress well. So modules are put in tiers, and importing one brings its whole tier
 * and those before it. Each module is then reached by the same importers as the rest of its tier.
 */

import type { BuildOptions, Plugin } from "esbuild";
import { HASHED_FOLDER } from "./app.ts";
import { type Bundle, bundle, pathFrom } from "./bundler.ts";

/** The first tier: what every visit needs, straight after the first frame. */
const EVERY_VISIT = ["site/app/start.ts", "site/app/offline/mod.ts"];
/** The last: each has a large library, and comes by itself. All else is in the tier between. */
const HEAVY = [
  "site/app/screens/workshop/mod.tsx",
  "site/app/screens/manual/mod.tsx",
  "site/app/screens/menu/code-reader.ts",
];

const TIERED = "tiered";

/** Its `entries` are by the paths in `modules`. */
export async function bundleLazy(
  root: string,
  modules: readonly string[],
  options: BuildOptions,
): Promise<Bundle> {
  const built = await bundle(root, {
    ...options,
    entryPoints: [...modules],
    splitting: true,
    entryNames: `${HASHED_FOLDER}/[name]-[hash]`,
    chunkNames: `${HASHED_FOLDER}/[name]-[hash]`,
    plugins: [...options.plugins ?? [], tiers(root, modules)],
  });
  const entries = [...built.entries]
    .map(([source, path]) => [source.replace(`${TIERED}:`, ""), path] as const);
  return { ...built, entries: new Map(entries) };
}

/** Puts a stand-in before each module, which imports the module's tier and then is the module. */
function tiers(root: string, modules: readonly string[]): Plugin {
  const first = modules.filter((module) => EVERY_VISIT.includes(module));
  const second = modules.filter((module) => !first.includes(module) && !HEAVY.includes(module));
  return {
    name: "tiers",
    setup(build) {
      build.onResolve({ filter: /./ }, async ({ kind, path, resolveDir }) => {
        if (kind === "entry-point") return { path: path.replace("./", ""), namespace: TIERED };
        if (kind !== "dynamic-import") return;
        const target = await build.resolve(path, { kind: "import-statement", resolveDir });
        const module = pathFrom(root, target.path);
        if (modules.includes(module)) return { path: module, namespace: TIERED };
      });
      build.onLoad({ filter: /./, namespace: TIERED }, ({ path }) => {
        const company = first.includes(path) ? first : [...first, ...second];
        const lines = [
          ...company.map((module) => `import "./${module}";`),
          `import * as module from "./${path}";`,
          `export * from "./${path}";`,
          "export default module.default;",
        ];
        return { contents: lines.join("\n"), resolveDir: root };
      });
    },
  };
}
