/**
 * The Workshop's type checker, as two files. The large one holds TypeScript and nothing of ours, so
 * it keeps its name from one release to the next, and an update does not fetch it again.
 */

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "esbuild";
import { type ApiJson, linkApi, memberOf } from "../manual/mod.ts";
import { bundle, bundleText } from "./bundler.ts";
import { cached } from "./cache.ts";
import { buildDeclarations } from "./declarations.ts";
import { assetPath } from "./naming.ts";

const WORKER = "site/app/screens/workshop/language/worker/main.ts";
const COMPILER = "typescript.js";

export async function buildTypeChecker(
  root: string,
  apiJson: ApiJson,
): Promise<[name: string, text: string][]> {
  const all = Object.entries(await buildDeclarations(root));
  const isStandard = ([path]: [string, string]) => path.startsWith("/lib.");
  const compiler = await bundleCompiler(root, Object.fromEntries(all.filter(isStandard)));
  const url = `./${basename(assetPath(COMPILER, compiler))}`;
  const api = {
    declarations: Object.fromEntries(all.filter((each) => !isStandard(each))),
    manifests: manifestsIn(apiJson),
  };
  const worker = await bundleText(root, WORKER, {
    banner: { js: `import{declarations as ES_DECLARATIONS}from"${url}";` },
    define: { API: JSON.stringify(api) },
    plugins: [compilerAt(url)],
  });
  return [[COMPILER, compiler], ["type-checker.js", worker]];
}

/** What the types leave out: the actions of each built-in plugin, and the help for its knobs. */
export function manifestsIn(json: ApiJson) {
  const api = linkApi(json);
  return Object.fromEntries([...api].map(([path, module]) => {
    const plugin = memberOf(module, "default")?.type;
    const knobs = memberOf(plugin?.state, "tuning")?.type?.members ?? [];
    const docs = Object.fromEntries(knobs.map(({ name, doc = "" }) => [name, doc]));
    return [path, { actions: plugin?.actions ?? [], knobs: docs }];
  }));
}

function bundleCompiler(root: string, declarations: Record<string, string>): Promise<string> {
  const contents = `export { default } from "typescript";
    export const declarations = ${JSON.stringify(declarations)};`;
  // The bundler's settings are in its own text.
  const settings = readFileSync(join(root, "site/build/bundler.ts"));
  return cached(root, [contents, settings], async () => {
    const [bytes] = (await bundle(root, { stdin: { contents, resolveDir: root } })).files.values();
    return new TextDecoder().decode(bytes);
  });
}

function compilerAt(url: string): Plugin {
  return {
    name: "compiler",
    setup(build) {
      build.onResolve({ filter: /^typescript$/ }, () => ({ path: url, external: true }));
    },
  };
}
