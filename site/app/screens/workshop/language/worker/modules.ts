/** What a file could import. */
import { ts } from "../../../../../checks/types/mod.ts";
import { type OpenFile, originalOf } from "./open-file.ts";
import type { Import } from "./protocol.ts";

/** The API's declarations hold the engine's inner modules too, which no plugin can import. */
const PUBLIC_MODULE = /^"(dino(?:\/.+)?)"$/;

/** Each module by the path that imports it: the project's files, the API, and then the rest. */
export function modulesFor(file: OpenFile): Map<string, ts.Symbol> {
  const { types, program, sources } = file;
  const entryOf = ({ file: name }: { file: string }): [string, ts.Symbol][] => {
    const tree = program.getSourceFile(name);
    const module = tree && tree !== file.tree && types.getSymbolAtLocation(tree);
    return module ? [[`./${name}`, module]] : [];
  };
  const builtIn = types.getAmbientModules().flatMap((module): [string, ts.Symbol][] => {
    const path = PUBLIC_MODULE.exec(module.name)?.[1];
    return path ? [[path, module]] : [];
  }).sort(([a], [b]) => a.length - b.length);
  return new Map([
    ...sources.files.flatMap(entryOf),
    ...builtIn,
    ...sources.importable.flatMap(entryOf),
  ]);
}

/** Each exported name once, from the first module that has it. */
export function importsFor(file: OpenFile): Import[] {
  const byName = new Map<string, Import>();
  for (const [path, module] of modulesFor(file)) {
    for (const symbol of file.types.getExportsOfModule(module)) {
      const isValue = originalOf(file, symbol).flags & ts.SymbolFlags.Value;
      const kind = symbol.name === "default" ? "default" : isValue ? "value" : "type";
      const name = kind === "default" ? nameForModule(path) : symbol.name;
      if (!byName.has(name)) byName.set(name, { name, path, kind });
    }
  }
  return [...byName.values()];
}

export function symbolOfImport(file: OpenFile, { name, path, kind }: Import) {
  const module = modulesFor(file).get(path);
  return module && file.types.tryGetMemberInModuleExports(kind === "default" ? kind : name, module);
}

/** `dino/double-jump` and `./double-jump.ts` are both `doubleJump`. */
function nameForModule(path: string): string {
  return path.replace(/^.*\/|\.[jt]s$/g, "")
    .replace(/\W+(.?)/g, (_, letter) => letter.toUpperCase()).replace(/^(?=\d)/, "_");
}
