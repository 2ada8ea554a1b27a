/** Questions about TypeScript's syntax tree. */
import ts from "typescript";
import { excerpt } from "../../../core/text.ts";

/** Each node, parents first. It keeps its own stack, since a long sum makes a deep tree. */
export function nodesIn(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    nodes.push(node);
    ts.forEachChild(node, (child) => void waiting.push(child));
  }
  return nodes;
}

/** The innermost node that holds all of a range. */
export function nodeAround(root: ts.Node, from: number, to: number): ts.Node {
  const holds = (node: ts.Node) => node.end >= to && node.getStart() <= from ? node : undefined;
  let node = root;
  for (let child; (child = ts.forEachChild(node, holds));) node = child;
  return node;
}

/** A node's code, short enough for a message. */
export function codeOf(node: ts.Node): string {
  return excerpt(node.getText().replace(/\s+/g, " "));
}

/** The `vy` of `vy`, or of `game.use(runner).player.vy`. */
export function lastNameOf(node: ts.Node): string | undefined {
  const name = ts.isPropertyAccessExpression(node) ? node.name : node;
  return ts.isIdentifier(name) ? name.text : undefined;
}

export function keyOf({ name }: ts.ObjectLiteralElementLike): string | undefined {
  return name && (ts.isIdentifier(name) || ts.isStringLiteral(name)) ? name.text : undefined;
}

export function fieldOf(object: ts.ObjectLiteralExpression, key: string) {
  return object.properties.find((field) => keyOf(field) === key);
}

/** What a field is given. A method is its own value. */
export function valueOf(field: ts.ObjectLiteralElementLike): ts.Node {
  if (ts.isPropertyAssignment(field)) return field.initializer;
  return ts.isShorthandPropertyAssignment(field) ? field.name : field;
}

export function withoutBrackets(node: ts.Node): ts.Node {
  return ts.isParenthesizedExpression(node) ? withoutBrackets(node.expression) : node;
}

const SETTING = [
  ts.SyntaxKind.EqualsToken,
  ts.SyntaxKind.QuestionQuestionEqualsToken,
  ts.SyntaxKind.BarBarEqualsToken,
];

/** The `=`, `??=` or `||=` that gives this a value, whether or not it had one. */
export function assignmentTo(node: ts.Node): ts.BinaryExpression | undefined {
  const { parent } = node;
  const isSet = ts.isBinaryExpression(parent) && parent.left === node &&
    SETTING.includes(parent.operatorToken.kind);
  return isSet ? parent : undefined;
}

/** Whether a declaration belongs to the API or the language, and not to the author. */
export function isBuiltIn(declaration: ts.Node | undefined): boolean {
  return !!declaration?.getSourceFile().isDeclarationFile;
}

export function isInApi(declaration: ts.Node | undefined): boolean {
  return declaration?.getSourceFile().fileName === "/dino.d.ts";
}
