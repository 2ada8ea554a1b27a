/** Joins the two ends of each native function: see `core/kernel/native.ts`. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type * as esbuild from "esbuild";
import { pathFrom } from "./bundler.ts";

const NATIVE_FILE = /\.native\.ts$/;
const WRAPPER = "native";
const quote = JSON.stringify;

/** Each function's name in its file, and the name by which the interpreter asks for it. */
function functionsOf(root: string, file: string): { name: string; id: string }[] {
  const declarations = readFileSync(join(root, file), "utf8").matchAll(/^export function (\w+)/gm);
  return [...declarations].map(([, name]) => ({ name, id: `${file}#${name}` }));
}

/** For the runtime bundle: an import of a native file gets its functions wrapped. */
export function wrapNative(root: string): esbuild.Plugin {
  return {
    name: WRAPPER,
    setup(build) {
      build.onResolve({ filter: NATIVE_FILE, namespace: "file" }, ({ path, resolveDir }) => (
        { path: pathFrom(root, join(resolveDir, path)), namespace: WRAPPER }
      ));
      build.onLoad({ filter: /./, namespace: WRAPPER }, ({ path }) => ({
        resolveDir: root,
        contents: [
          'import { native } from "./core/kernel/native.ts";',
          `import * as own from ${quote(`./${path}`)};`,
          `export * from ${quote(`./${path}`)};`,
          ...functionsOf(root, path).map(({ name, id }) =>
            `export const ${name} = /* @__PURE__ */ native(${quote(id)}, own.${name});`
          ),
        ].join("\n"),
      }));
    },
  };
}

/** For the worker's bundle: its entry point also adds the native functions among `sources`. */
export function addNative(root: string, entry: string, sources: readonly string[]): esbuild.Plugin {
  const files = sources.filter((file) => NATIVE_FILE.test(file) && !file.startsWith(`${WRAPPER}:`));
  const contents = [
    readFileSync(join(root, entry), "utf8"),
    'import { addNative } from "./native.ts";',
    ...files.toSorted().flatMap((file, index) => [
      `import * as native${index} from ${quote(join(root, file))};`,
      ...functionsOf(root, file).map(({ name, id }) =>
        `addNative(${quote(id)}, native${index}.${name});`
      ),
    ]),
  ].join("\n");
  return {
    name: "add-native",
    setup(build) {
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => (
        pathFrom(root, path) === entry ? { contents, loader: "ts" } : undefined
      ));
    },
  };
}
