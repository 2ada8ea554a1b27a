/** What can be imported, and the edit that imports it. */
import ts from "typescript";
import { stemOf } from "../../../core/guest.ts";
import type { TextChange } from "../source/mod.ts";
import { type Context, insertAt } from "./context.ts";

export interface Export {
  /** A default export goes by its module's name, as `doubleJump` for "dino/double-jump". */
  readonly name: string;
  readonly path: string;
  readonly form: "default" | "value" | "type";
  readonly symbol: ts.Symbol;
}

/** By the path that imports each: the API's modules, then the author's other files. */
export function modulesOf({ checker, sources, file }: Context): Map<string, ts.Symbol> {
  const api = checker.getAmbientModules()
    .map((module) => [module.name.slice(1, -1), module] as const)
    .filter(([path]) => /^dino(\/|$)/.test(path))
    .sort(([a], [b]) => a.length - b.length);
  const own = sources.filter((each) => each !== file).flatMap((each) => {
    const module = checker.getSymbolAtLocation(each);
    return module ? [[`./${each.fileName}`, module] as const] : [];
  });
  return new Map([...api, ...own]);
}

export function exportsOf(context: Context): Export[] {
  const { checker } = context;
  return [...modulesOf(context)].flatMap(([path, module]) =>
    checker.getExportsOfModule(module).map((exported): Export => {
      const isAlias = exported.flags & ts.SymbolFlags.Alias;
      const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
      if (exported.name === "default") {
        return { name: camelCase(stemOf(path.replace(/.*\//, ""))), path, form: "default", symbol };
      }
      const form = symbol.flags & ts.SymbolFlags.Value ? "value" : "type";
      return { name: exported.name, path, form, symbol };
    })
  );
}

export function camelCase(words: string): string {
  return words.replace(/[- .]+(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** The different things of this name. If some are in modules that the file imports, just those. */
export function findExports(context: Context, name: string): Export[] {
  const named = exportsOf(context).filter((each) => each.name === name);
  const near = named.filter(({ path }) => importsOf(context, path).length > 0);
  return (near.length ? near : named)
    .filter(({ symbol }, at, all) => all.findIndex((each) => each.symbol === symbol) === at);
}

function importsOf({ file }: Context, path?: string): ts.ImportDeclaration[] {
  return file.statements.filter(ts.isImportDeclaration)
    .filter(({ moduleSpecifier }) => !path || moduleSpecifier.getText().slice(1, -1) === path);
}

const specifierOf = ({ name, form }: Export) => form === "type" ? `type ${name}` : name;

export function importLine(wanted: Export): string {
  const clause = wanted.form === "default" ? wanted.name : `{ ${specifierOf(wanted)} }`;
  return `import ${clause} from "${wanted.path}";`;
}

/** Joins the module's import if there is one, and otherwise adds a line below the others. */
export function addImport(context: Context, wanted: Export): TextChange {
  for (const { importClause } of importsOf(context, wanted.path)) {
    if (!importClause || importClause.isTypeOnly) continue;
    const { name, namedBindings } = importClause;
    if (wanted.form === "default") {
      if (!name) return insertAt(importClause.getStart(), `${wanted.name}, `);
    } else if (!namedBindings) {
      return insertAt(importClause.end, `, { ${specifierOf(wanted)} }`);
    } else if (ts.isNamedImports(namedBindings) && namedBindings.elements.length) {
      const { elements } = namedBindings;
      return insertAt(elements[elements.length - 1].end, `, ${specifierOf(wanted)}`);
    }
  }
  const last = importsOf(context).at(-1);
  if (last) return insertAt(last.end, `\n${importLine(wanted)}`);
  return insertAt(0, `${importLine(wanted)}\n`);
}
