/** The file that a question is about, as the compiler has it. */
import { ts, type TypeChecker } from "../../../../../checks/types/mod.ts";
import type { Manifests, Sources } from "./protocol.ts";

interface Workspace {
  readonly checker: TypeChecker;
  readonly manifests: Manifests;
  readonly sources: Sources;
}

export interface OpenFile extends Workspace {
  readonly service: ts.LanguageService;
  readonly program: ts.Program;
  readonly types: ts.TypeChecker;
  readonly tree: ts.SourceFile;
}

export function openFile({ checker, manifests, sources }: Workspace, name: string) {
  // A project's own file hides another of its name.
  const byName = new Map([...sources.importable, ...sources.files].map((it) => [it.file, it]));
  checker.setFiles([...byName.values()]);
  const { service } = checker;
  const program = service.getProgram();
  const tree = program?.getSourceFile(name);
  if (!program || !tree) return undefined;
  return { checker, manifests, sources, service, program, tree, types: program.getTypeChecker() };
}

/** The innermost node that touches an offset. Of two that meet there, it is the later. */
export function nodeAt(tree: ts.SourceFile, at: number): ts.Node {
  const inside = (node: ts.Node): ts.Node => {
    let found: ts.Node | undefined;
    node.forEachChild((child) => {
      const isEmpty = child.getStart() >= child.end;
      if (!isEmpty && child.getStart() <= at && at <= child.end) found = child;
    });
    return found ? inside(found) : node;
  };
  return inside(tree);
}

/** What an imported name stands for. Any other stands for itself. */
export function originalOf({ types }: OpenFile, symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? types.getAliasedSymbol(symbol) : symbol;
}

/** The project's own files. */
export function ownTrees({ sources, program }: OpenFile): ts.SourceFile[] {
  return sources.files.flatMap(({ file }) => program.getSourceFile(file) ?? []);
}

/** The paths that the project's files import. */
export function importedPaths(file: OpenFile): string[] {
  return ownTrees(file).flatMap(({ statements }) => statements.filter(ts.isImportDeclaration))
    .flatMap(({ moduleSpecifier: path }) => ts.isStringLiteral(path) ? path.text : []);
}
