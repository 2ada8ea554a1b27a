/** Gives something another name, in each of the project's files. */
import type { TextChange } from "../../../../../checks/source/mod.ts";
import { ts } from "../../../../../checks/types/mod.ts";
import { nodeAt, type OpenFile, openFile, ownTrees } from "./open-file.ts";
import type { Question, Renaming } from "./protocol.ts";

const NAME = /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;
/** So that `{ x }` becomes `{ x: y }`, and a name from the API is imported `as` another. */
const PREFERENCES = { providePrefixAndSuffixTextForRename: true };

/** Each place that has the name, unless it is declared outside the project. */
export function renamePlaces(file: OpenFile, at: number): ts.RenameLocation[] | undefined {
  const { service, tree } = file;
  const node = nodeAt(tree, at);
  if (!ts.isIdentifier(node) || !service.getRenameInfo(tree.fileName, at, PREFERENCES).canRename) {
    return undefined;
  }
  const own = new Set(ownTrees(file).map(({ fileName }) => fileName));
  // From an import, the compiler would rename it in this file alone.
  const definition = service.getDefinitionAtPosition(tree.fileName, at)?.find((each) =>
    each.name === node.text && each.fileName !== tree.fileName
  );
  if (definition && !own.has(definition.fileName) && !isDefaultImport(file, node)) return undefined;
  const [path, start] = definition && own.has(definition.fileName) && !isDefaultImport(file, node)
    ? [definition.fileName, definition.textSpan.start]
    : [tree.fileName, at];
  const places = service.findRenameLocations(path, start, false, false, PREFERENCES) ?? [];
  if (places.some(({ fileName }) => fileName.endsWith(".d.ts"))) return undefined;
  const ours = places.filter(({ fileName }) => own.has(fileName));
  return ours.length > 0 ? ours : undefined;
}

/** The importer chooses such a name. */
function isDefaultImport({ types }: OpenFile, name: ts.Identifier): boolean {
  return types.getSymbolAtLocation(name)?.declarations?.some(ts.isImportClause) ?? false;
}

export function rename(file: OpenFile, { at, name, file: current }: Question<"rename">): Renaming {
  const places = renamePlaces(file, at);
  if (!places) return { refused: "not yours" };
  if (!NAME.test(name)) return { refused: "not a name" };

  const changesIn = (source: string): TextChange[] =>
    places.filter(({ fileName }) => fileName === source)
      .map(({ textSpan: { start, length }, prefixText = "", suffixText = "" }) => (
        { from: start, to: start + length, insert: prefixText + name + suffixText }
      )).sort((a, b) => a.from - b.from);
  const changes = file.sources.files.map(({ file }) => [file, changesIn(file)] as const)
    .filter(([, each]) => each.length > 0);

  // The compiler renames into any clash, so the result is tried before it is offered.
  const before = errorsIn(file);
  const files = file.sources.files.map(({ file, source }) => (
    { file, source: changed(source, changesIn(file)) }
  ));
  const renamed = openFile({ ...file, sources: { ...file.sources, files } }, current);
  if (!renamed) return { refused: "not yours" };
  const after = errorsIn(renamed);
  if (after.syntax > before.syntax) return { refused: "not a name" };
  const [first] = changesIn(current);
  const { prefixText = "" } =
    places.find(({ fileName, textSpan }) =>
      fileName === current && textSpan.start === first.from
    ) ?? {};
  const isSameThing =
    renamePlaces(renamed, first.from + prefixText.length)?.length === places.length;
  const clashes = after.meaning > before.meaning || !isSameThing;
  return clashes ? { refused: "taken" } : { changes };
}

function errorsIn(file: OpenFile): { syntax: number; meaning: number } {
  const paths = ownTrees(file).map(({ fileName }) => fileName);
  return {
    syntax: paths.flatMap((path) => file.service.getSyntacticDiagnostics(path)).length,
    meaning: paths.flatMap((path) => file.service.getSemanticDiagnostics(path)).length,
  };
}

/** The changes are in order. */
function changed(text: string, changes: readonly TextChange[]): string {
  return changes.reduceRight(
    (result, { from, to, insert }) => result.slice(0, from) + insert + result.slice(to),
    text,
  );
}
