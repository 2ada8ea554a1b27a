/** The edit that adds a new definition to a file. */
import { addImport, type Edit, editOf, endOfImports, freeName } from "./edits.ts";
import type { Kind } from "./kinds.ts";
import type { Module } from "./literal.ts";

/** It goes under the imports, so that all the rest can use it. `position` is its call's, afterwards. */
export function addStarter(module: Module, kind: Kind): { edits: Edit[]; position: number } {
  const imports = [kind.callee, kind.alsoImports]
    .flatMap((name) => name ? addImport(module, name, "dino") : []);
  const at = endOfImports(module);
  // A file with no plugin in it is there to be imported.
  const isPlugin = module.top.getChildren("ExportDeclaration").some((s) => s.getChild("default"));
  const start = `${at ? "\n" : ""}\n${isPlugin ? "" : "export "}const ${
    freeName(module, kind.name)
  } = `;
  const code = `${start}${kind.callee}(${kind.starter});${at ? "" : "\n\n"}`;
  const growth = imports.reduce((sum, { from, to, insert }) => sum + insert.length - to + from, 0);
  return {
    edits: [...imports, editOf(module, at, at, code)],
    position: at + growth + start.length,
  };
}
