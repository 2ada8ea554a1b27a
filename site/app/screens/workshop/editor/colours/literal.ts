/** Which strings in code are colours. */

import { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import type { SyntaxNode } from "@lezer/common";
import { cssColour, readColour } from "../../../../../../core/frame/mod.ts";

const NOTATION = /^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|(rgb|hsl)a?\(.*\))$/i;
/** A word such as "sky" or "gold" is a name, and no colour, in these properties and calls… */
const NAMING =
  /^(name|title|label|words|id|kind|type|layer|key|text|log|use|define\w+|includes|get|has)$/;
/** …and in these kinds of syntax. */
const NOT_VALUES = ["LiteralType", "ImportDeclaration", "CaseLabel", "MemberExpression"];

export interface ColourLiteral {
  /** Its range is inside the quotes. */
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

export function colourOf(state: EditorState, node: SyntaxNode): ColourLiteral | undefined {
  if (node.name !== "String") return;
  const [from, to] = [node.from + 1, node.to - 1];
  const isClosed = to > from && state.sliceDoc(node.from, from) === state.sliceDoc(to, node.to);
  const text = isClosed ? state.sliceDoc(from, to) : "";
  const fits = NOTATION.test(text) || (/^[a-z]+$/.test(text) && !isName(state, node));
  return fits && readColour(cssColour(text)).length ? { from, to, text } : undefined;
}

export function colourAt(state: EditorState, position: number): ColourLiteral | undefined {
  const tree = syntaxTree(state);
  return colourOf(state, tree.resolveInner(position, 1)) ??
    colourOf(state, tree.resolveInner(position, -1));
}

function isName(state: EditorState, { parent, from }: SyntaxNode): boolean {
  if (!parent) return false;
  const isNaming = (node?: SyntaxNode | null) =>
    !!node && NAMING.test(state.sliceDoc(node.from, node.to));
  switch (parent.name) {
    case "Property":
      return parent.from === from || isNaming(parent.firstChild);
    case "ArgList": {
      const callee = parent.prevSibling;
      const isFirst = parent.firstChild?.nextSibling?.from === from;
      return isFirst && isNaming(callee?.getChild("PropertyName") ?? callee);
    }
    case "BinaryExpression":
      return parent.getChild("CompareOp") !== null;
    default:
      return NOT_VALUES.includes(parent.name);
  }
}
