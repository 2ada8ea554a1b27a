/** Puts a draft among the modules that it can import: the API's, and the other guests. */
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { ensureSyntaxTree, syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import type { SyntaxNode } from "@lezer/common";
import type { Guest } from "../../../../../core/guest.ts";
import type { Api, Shape } from "../../../../manual/mod.ts";
import { type File, ownMember, textOf } from "./file.ts";
import { typeOf, typeOfDeclared } from "./infer.ts";
import { declaredBy, partsOf } from "./syntax.ts";

/** How long to wait for the parser to reach the end, as a name may be declared below its use. */
const PARSE_BUDGET_MS = 100;

export interface Project {
  readonly api: Api;
  guests(): readonly Guest[];
}

export function openFile(project: Project, state: EditorState, { guesses = true } = {}): File {
  const guests = new Map(project.guests().map(({ file, source }) => [`./${file}`, source]));
  const paths = [...project.api.keys(), ...guests.keys()];
  const opened = new Map<string, Shape>();
  const open = (text: string, top: SyntaxNode): File => (
    { text, top, paths, module, guesses, following: new Set() }
  );

  function module(path: string): Shape | undefined {
    const source = guests.get(path);
    if (source === undefined) return project.api.get(path);
    if (!opened.has(path)) {
      opened.set(path, exportsOf(open(source, typescriptLanguage.parser.parse(source).topNode)));
    }
    return opened.get(path);
  }

  const tree = ensureSyntaxTree(state, state.doc.length, PARSE_BUDGET_MS) ?? syntaxTree(state);
  return open(state.doc.toString(), tree.topNode);
}

function exportsOf(file: File): Shape {
  const statements = file.top.getChildren("ExportDeclaration");
  const members = statements.flatMap((statement) =>
    statement.getChild("default")
      ? [ownMember("default", () => typeOf(file, partsOf(statement)[0]))]
      : declaredBy(statement)
        .map((name) => ownMember(textOf(file, name), () => typeOfDeclared(file, name)))
  );
  const reExports = (node: SyntaxNode) => node.getChild("ExportGroup") ?? node.getChild("Star");
  return { members, open: statements.some(reExports) };
}
