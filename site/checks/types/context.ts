/** What each rule knows of the file that it checks, and how it says what it found. */
import ts from "typescript";
import type { SourceFinding, TextChange } from "../source/mod.ts";
import { assignmentTo, isBuiltIn, keyOf, lastNameOf, nodesIn } from "./syntax.ts";

export interface Context {
  readonly checker: ts.TypeChecker;
  readonly file: ts.SourceFile;
  /** Each node of the file. */
  readonly nodes: readonly ts.Node[];
  /** Each file that could be imported, this one among them. */
  readonly sources: readonly ts.SourceFile[];
  /** In the project and its imports: each `.name` that is read, and each name that is set. */
  readonly reads: ReadonlyMap<string | undefined, readonly ts.Node[]>;
  readonly assignments: ReadonlyMap<string | undefined, readonly ts.BinaryExpression[]>;
  /** The keys of their object literals. */
  readonly keys: ReadonlySet<string | undefined>;
  /** Whether an event is defined with no type, and so may carry anything. */
  readonly hasUntypedEvent: boolean;
}

/** `own` names the project's files. Without it, each file is the project's. */
export function createContext(
  program: ts.Program,
  file: ts.SourceFile,
  own?: readonly string[],
): Context {
  const sources = program.getSourceFiles().filter((each) => !isBuiltIn(each));
  const roots = sources.filter(({ fileName }) => own?.includes(fileName) ?? true);
  // What a file that is merely there to be imported does with a field excuses nothing here.
  const project = withImports(program.getTypeChecker(), roots);
  const all = project.flatMap(nodesIn);
  const reads = all.filter((node) => ts.isPropertyAccessExpression(node) && !assignmentTo(node));
  const assignments = all.filter(ts.isBinaryExpression).filter(({ left }) => assignmentTo(left));
  return {
    checker: program.getTypeChecker(),
    file,
    nodes: nodesIn(file),
    sources,
    reads: groupBy(reads, lastNameOf),
    assignments: groupBy(assignments, ({ left }) => lastNameOf(left)),
    keys: new Set(
      all.filter(ts.isObjectLiteralExpression).flatMap(({ properties }) => properties.map(keyOf)),
    ),
    hasUntypedEvent: all.filter(ts.isCallExpression)
      .some((call) => lastNameOf(call.expression) === "defineEvent" && !call.typeArguments),
  };
}

function withImports(checker: ts.TypeChecker, roots: readonly ts.SourceFile[]): ts.SourceFile[] {
  const found = new Set(roots);
  for (const { statements } of found) {
    for (const statement of statements) {
      if (!ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement)) continue;
      const path = statement.moduleSpecifier;
      const imported = path && checker.getSymbolAtLocation(path)?.valueDeclaration;
      if (imported && ts.isSourceFile(imported)) found.add(imported);
    }
  }
  return [...found];
}

/** iOS 16 has no `Map.groupBy`. */
function groupBy<Item, Key>(items: readonly Item[], keyFor: (item: Item) => Key) {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyFor(item)) ?? [];
    group.push(item);
    groups.set(keyFor(item), group);
  }
  return groups;
}

export type Fix = NonNullable<SourceFinding["fix"]>;

/** Marks a node, or only its first line if it has several. */
export function mark(node: ts.Node, message: string, fix?: Fix): SourceFinding {
  const from = node.getStart();
  const to = from + node.getText().split("\n", 1)[0].trimEnd().length;
  return { file: node.getSourceFile().fileName, from, to, message, ...fix && { fix } };
}

export function replace(node: ts.Node, insert: string): TextChange {
  return { from: node.getStart(), to: node.end, insert };
}

export function insertAt(at: number, insert: string): TextChange {
  return { from: at, to: at, insert };
}

export function changeTo(node: ts.Node, text: string, ...more: TextChange[]): Fix {
  return { label: `Change to ${text}`, changes: [...more, replace(node, text)] };
}

/** Marks a name, or the inside of a string, and offers what was meant in its place. */
export function markTypo(node: ts.Node, problem: string, meant: string): SourceFinding {
  const quote = Number(ts.isStringLiteralLike(node));
  const range = { from: node.getStart() + quote, to: node.end - quote };
  const fix = { label: `Change to ${meant}`, changes: [{ ...range, insert: meant }] };
  return { ...mark(node, `${problem} Did you mean "${meant}"?`, fix), ...range };
}
