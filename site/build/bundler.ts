/** esbuild, with the settings that every bundle shares. */

import { readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import * as esbuild from "esbuild";
import { BuildError, type Bytes } from "./app.ts";

/** The oldest browsers that the app supports. */
const TARGETS = ["ios16.4", "safari16.4", "chrome111", "firefox115"];

/** esbuild insists on an output folder, though nothing is written. */
const NOWHERE = "out";

export interface Bundle {
  readonly files: ReadonlyMap<string, Bytes>;
  /** The path of each entry point's output, by the entry's path from the project's root. */
  readonly entries: ReadonlyMap<string, string>;
  /** The files that each file imports, by their paths. */
  readonly imports: ReadonlyMap<string, readonly string[]>;
  /** All that was read, by path from the project's root. */
  readonly sources: readonly string[];
}

export async function bundle(root: string, options: esbuild.BuildOptions): Promise<Bundle> {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: root,
    outdir: NOWHERE,
    bundle: true,
    minify: true,
    format: "esm",
    target: TARGETS,
    charset: "utf8",
    jsx: "automatic",
    jsxImportSource: "preact",
    logLevel: "silent",
    ...options,
    define: { "process.env.NODE_ENV": '"production"', ...options.define },
    plugins: [...options.plugins ?? [], importMap(root)],
    write: false,
    metafile: true,
  }).catch(explain);

  const outputPath = (path: string) => pathFrom(join(root, NOWHERE), resolve(root, path));
  const entries = new Map<string, string>();
  const imports = new Map<string, string[]>();
  for (const [path, output] of Object.entries(metafile.outputs)) {
    if (output.entryPoint) entries.set(output.entryPoint, outputPath(path));
    const bundled = output.imports.filter(({ external }) => !external);
    imports.set(outputPath(path), bundled.map(({ path }) => outputPath(path)));
  }
  const files = new Map(outputFiles.map((file) => [outputPath(file.path), file.contents.slice()]));
  return { files, entries, imports, sources: Object.keys(metafile.inputs) };
}

/** Bundles one entry point into one piece of text. */
export async function bundleText(
  root: string,
  entry: string,
  options: esbuild.BuildOptions = {},
): Promise<string> {
  const { files } = await bundle(root, { ...options, entryPoints: [entry] });
  const [bytes, ...others] = files.values();
  if (others.length > 0) throw new BuildError(`${entry} must make one file, not ${files.size}.`);
  return new TextDecoder().decode(bytes).trimEnd();
}

/** A relative path with forward slashes on every system, as esbuild and URLs have them. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}

/** The `imports` of deno.json. */
export function readImportMap(root: string): Map<string, string> {
  const config: { imports: Record<string, string> } = JSON.parse(
    readFileSync(join(root, "deno.json"), "utf8"),
  );
  return new Map(Object.entries(config.imports));
}

/** Resolves "dino" and "dino/runner" as Deno does. npm packages come from node_modules. */
function importMap(root: string): esbuild.Plugin {
  const imports = readImportMap(root);
  return {
    name: "import-map",
    setup(build) {
      build.onResolve({ filter: /^dino(\/|$)/ }, ({ path }) => {
        const target = imports.get(path);
        if (target) return { path: join(root, target) };
        return { errors: [{ text: `"${path}" is not among the imports in deno.json.` }] };
      });
    },
  };
}

function explain(failure: Error & Partial<esbuild.BuildFailure>): never {
  if (!failure.errors?.length) throw failure;
  const [{ text, location }, ...others] = failure.errors;
  const place = location ? `${location.file}:${location.line}:${location.column + 1}: ` : "";
  throw new BuildError(place + text + (others.length > 0 ? ` (and ${others.length} more)` : ""));
}
