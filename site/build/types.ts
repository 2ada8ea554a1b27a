/** The types that a plugin sees: the API, the language's library and the sandbox's globals. */

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { BuildError } from "./app.ts";
import { PROJECT_ROOT } from "./folder.ts";
import { importableModules } from "./modules.ts";

/** The parts of the language that QuickJS has. Each brings in those that it refers to. */
const LIBRARIES = [
  "es2024",
  "esnext.collection",
  "esnext.error",
  "esnext.float16",
  "esnext.iterator",
  "esnext.promise",
];
/** What the sandbox lacks or removes. */
const MISSING_LIBRARY = /intl|sharedmemory|weakref|decorators/;

const IMPORTED = /\b(?:from |import\()"([^"]+)"/g;

/** What QuickJS and `core/sandbox/inside/globals.ts` add. */
const SANDBOX_GLOBALS = `
/** Writes to the log, as \`game.log\` does. */
declare const console:
  & Record<"log" | "info" | "warn" | "error" | "debug" | "trace", (...values: unknown[]) => void>
  & Record<"table" | "dir" | "dirxml" | "assert" | "clear", (...values: unknown[]) => void>
  & Record<"group" | "groupCollapsed" | "groupEnd" | "timeLog", (...values: unknown[]) => void>
  & Record<"count" | "countReset" | "time" | "timeEnd", (label?: string) => void>;
declare const performance: {
  /** Milliseconds since the run began. It follows the tick. */
  now(): number;
  readonly timeOrigin: number;
};
/** Copies data, and all that is in it. */
declare function structuredClone<Value>(value: Value): Value;
/** Reads base 64. */
declare function atob(data: string): string;
/** Writes base 64. */
declare function btoa(data: string): string;
/** What is thrown when calls go too deep. */
declare const InternalError: ErrorConstructor;
declare function queueMicrotask(callback: () => void): void;
declare class TextEncoder {
  readonly encoding: string;
  /** The text's bytes, in UTF-8. */
  encode(text?: string): Uint8Array;
}
declare class TextDecoder {
  constructor(label?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  readonly encoding: string;
  readonly fatal: boolean;
  readonly ignoreBOM: boolean;
  /** The text that these bytes are, in UTF-8. */
  decode(bytes?: ArrayBuffer | ArrayBufferView): string;
}
`;

/** All that `createTypeChecker` needs, by path. Only `/dino.d.ts` changes with the API. */
export function collectDeclarations(root = PROJECT_ROOT): Record<string, string> {
  const declarations: Record<string, string> = {};
  const folder = dirname(ts.getDefaultLibFilePath({}));
  const libraries = new Set(LIBRARIES);
  for (const name of libraries) {
    const text = readFileSync(join(folder, `lib.${name}.d.ts`), "utf8");
    for (const { fileName } of ts.preProcessFile(text).libReferenceDirectives) {
      if (!MISSING_LIBRARY.test(fileName)) libraries.add(fileName);
    }
    declarations[`/lib.${name}.d.ts`] = text;
  }
  return { ...declarations, "/sandbox.d.ts": SANDBOX_GLOBALS, "/dino.d.ts": buildTypes(root) };
}

/** Declares "dino" and each "dino/…" as ambient modules, which type a plugin in any folder. */
export function buildTypes(root = PROJECT_ROOT): string {
  const modules = [...importableModules(root)];
  const program = ts.createProgram(modules.map(([, path]) => join(root, path)), {
    strict: true,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    allowImportingTsExtensions: true,
    outFile: "dino.js",
    rootDir: root,
    target: ts.ScriptTarget.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ["lib.esnext.d.ts"],
    types: [],
    paths: Object.fromEntries(modules.map(([name, path]) => [name, [join(root, path)]])),
  });

  let types = "";
  const [problem] = program.emit(undefined, (_, text) => types = text).diagnostics;
  if (problem) {
    const message = ts.flattenDiagnosticMessageText(problem.messageText, " ");
    throw new BuildError(`Cannot declare the types of ${problem.file?.fileName}: ${message}`);
  }
  // The compiler names each module by its path. The public ones take the names that plugins import.
  for (const [name, path] of modules) {
    types = types.replaceAll(`"${path.replace(/\.ts$/, "")}"`, `"${name}"`);
  }
  return onlyReachable(types, modules.map(([name]) => name));
}

/** The compiler declares each file that it has read, and most of them no public type mentions. */
function onlyReachable(types: string, publicNames: readonly string[]): string {
  const blocks = new Map(
    types.split(/^(?=declare module ")/m).map((block) => [block.split('"')[1], block]),
  );
  const reached = new Set(publicNames);
  for (const name of reached) {
    for (const [, other] of blocks.get(name)?.matchAll(IMPORTED) ?? []) reached.add(other);
  }
  return [...blocks].filter(([name]) => reached.has(name)).map(([, block]) => block).join("");
}
