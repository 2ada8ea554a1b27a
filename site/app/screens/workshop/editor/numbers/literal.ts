/** The numbers in code that can be dragged, and how each is written once it has moved. */

import { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import type { SyntaxNode } from "@lezer/common";

/** Hexadecimal, exponents and big integers are left to the keyboard. */
const DECIMAL = /^(?=\.?\d)[\d_]*(?:\.(\d*))?$/;
/** Beyond this many digits, arithmetic would change the last ones. */
const MAX_DIGITS = 12;

export interface NumberLiteral {
  /** Its range takes in its minus sign. */
  readonly from: number;
  readonly to: number;
  readonly text: string;
  readonly decimals: number;
  /** Its value as a whole count of its last decimal place: 0.25 is 25. */
  readonly units: number;
  /** What goes before its digits below zero. Nothing, where a sign would be a syntax error. */
  readonly minus?: string;
}

export function numberOf(state: EditorState, node: SyntaxNode): NumberLiteral | undefined {
  const { parent, to } = node;
  if (node.name !== "Number" || !parent || parent.name === "LiteralType") return;
  const isKey = parent.name === "Property" && parent.from === node.from;
  const digits = state.sliceDoc(node.from, to);
  const match = DECIMAL.exec(digits);
  const bare = digits.replace(/\D/g, "");
  if (isKey || !match || bare.length > MAX_DIGITS) return;

  const isNegative = parent.name === "UnaryExpression" &&
    state.sliceDoc(parent.from, node.from) === "-";
  const from = isNegative ? parent.from : node.from;
  const takesNoSign = /^\s*(\*\*|\.)/.test(state.sliceDoc(to, state.doc.lineAt(to).to));
  return {
    from,
    to,
    text: state.sliceDoc(from, to),
    decimals: match[1]?.length ?? 0,
    units: isNegative ? -Number(bare) : Number(bare),
    // `x-1` must not become `x--1`.
    minus: takesNoSign
      ? undefined
      : state.sliceDoc(Math.max(0, from - 1), from) === "-"
      ? " -"
      : "-",
  };
}

/** The number that a position is in or beside. */
export function numberAt(state: EditorState, position: number): NumberLiteral | undefined {
  const tree = syntaxTree(state);
  const nearby = [[position, -1], [position, 1], [position + 1, 1]] as const;
  return nearby.map(([at, side]) => numberOf(state, tree.resolveInner(at, side)))
    .find((found) => found && found.from <= position);
}

/** In units. A step of a drag is 1% to 5% of a large number, and the last place of a small one. */
function strideOf({ units }: NumberLiteral): number {
  const digits = String(Math.abs(units)).length;
  return digits < 3 ? 1 : 5 * 10 ** (digits - 3);
}

/** Its decimal places are kept, so that the next drag has the same steps. */
export function textAfter(number: NumberLiteral, steps: number, stride = strideOf(number)): string {
  if (!steps) return number.text;
  // The first step lands on a round value.
  const start = (steps > 0 ? Math.floor : Math.ceil)(number.units / stride);
  const units = Math.max((start + steps) * stride, number.minus ? -Infinity : 0);
  const plain = (Math.abs(units) / 10 ** number.decimals).toFixed(number.decimals);
  const digits = number.text.includes("_")
    ? plain.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, "_"))
    : plain;
  return units < 0 ? number.minus + digits : digits;
}
