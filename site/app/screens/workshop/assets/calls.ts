/** Finds the calls that have an editor, in the code editor's file. */
import { ensureSyntaxTree, syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import type { SyntaxNode } from "@lezer/common";
import { project } from "../project.ts";
import { type Kind, KINDS } from "./kinds.ts";
import { type Module, openModule } from "./literal.ts";

export interface Call {
  readonly kind: Kind;
  readonly node: SyntaxNode;
}

export function callOf(state: EditorState, node: SyntaxNode): Call | undefined {
  const callee = node.name === "CallExpression" && node.firstChild;
  if (!callee || callee.name !== "VariableName") return;
  const name = state.sliceDoc(callee.from, callee.to);
  const kind = Object.values(KINDS).find((each) => each.callee === name);
  return kind && { kind, node };
}

/** The innermost call that a position is in. */
export function callAround(
  state: EditorState,
  position: number,
  top = syntaxTree(state).topNode,
): Call | undefined {
  for (let node: SyntaxNode | null = top.resolve(position, 1); node; node = node.parent) {
    const call = callOf(state, node);
    if (call) return call;
  }
}

/** The file is parsed to its end, as a name may be declared below its use. */
export function moduleOf(state: EditorState): Module {
  const open = state.facet(project);
  const file = { file: open.current(), source: state.doc.toString() };
  const others = [file, ...open.files(), ...open.importable()];
  return openModule(file, others, ensureSyntaxTree(state, state.doc.length, Infinity)?.topNode);
}

/** The name of the `const` or the property that holds a call, with its number if that is a list. */
export function nameOf(state: EditorState, node: SyntaxNode): string {
  const { parent } = node;
  if (parent?.name === "ArrayExpression") {
    const name = nameOf(state, parent);
    const index = parent.getChildren(node.name).findIndex(({ from }) => from === node.from);
    return name && `${name} ${index + 1}`;
  }
  const names = parent?.getChildren(
    parent.name === "Property" ? "PropertyDefinition" : "VariableDefinition",
  );
  const name = names?.findLast(({ from }) => from < node.from);
  return name ? state.sliceDoc(name.from, name.to) : "";
}
