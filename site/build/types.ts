/** The plugin API's types as one file, which types a plugin in any folder with no configuration. */

import { join } from "node:path";
import ts from "typescript";
import { EXAMPLES } from "../../plugins/mod.ts";
import { BuildError } from "./app.ts";
import { readImportMap } from "./bundler.ts";
import { PROJECT_ROOT } from "./folder.ts";

/** Declares "dino" and each "dino/…" as ambient modules. */
export function buildTypes(): string {
  const modules = [
    ...[...readImportMap(PROJECT_ROOT)].filter(([name]) => /^dino(\/|$)/.test(name)),
    ...EXAMPLES.map((name) => [`dino/${name}`, `./plugins/examples/${name}.ts`]),
  ];
  const program = ts.createProgram(modules.map(([, path]) => join(PROJECT_ROOT, path)), {
    strict: true,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    allowImportingTsExtensions: true,
    outFile: "dino.js",
    rootDir: PROJECT_ROOT,
    target: ts.ScriptTarget.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ["lib.esnext.d.ts"],
    types: [],
    paths: Object.fromEntries(modules.map(([name, path]) => [name, [join(PROJECT_ROOT, path)]])),
  });

  let types = "";
  const [problem] = program.emit(undefined, (_, text) => types = text).diagnostics;
  if (problem) {
    const message = ts.flattenDiagnosticMessageText(problem.messageText, " ");
    throw new BuildError(`Cannot declare the types of ${problem.file?.fileName}: ${message}`);
  }
  // The compiler names each module by its path. The public ones take the names that plugins import.
  for (const [name, path] of modules) {
    types = types.replaceAll(`"${path.replace(/^\.\/|\.ts$/g, "")}"`, `"${name}"`);
  }
  return types;
}
