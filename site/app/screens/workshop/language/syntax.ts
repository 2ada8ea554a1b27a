/** Reading Lezer's JavaScript tree: the parts of a node, and the names that are in scope at one. */
import type { SyntaxNode } from "@lezer/common";

const PUNCTUATION = /^([^A-Z]|Arrow$|Equals$|Optional$|TypeArgList$|LineComment$|BlockComment$)/;
const FUNCTIONS = /^(ArrowFunction|FunctionExpression|FunctionDeclaration|MethodDeclaration)$/;

export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** A node's children, less keywords, punctuation, comments and errors. */
export function partsOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  return childrenOf(node).filter(({ name }) => !PUNCTUATION.test(name));
}

/** Which argument or parameter this is. Commas are counted, as a part may be half typed. */
export function positionOf(node: SyntaxNode): number {
  return childrenOf(node.parent).filter(({ name, to }) => name === "," && to <= node.from).length;
}

export function argumentsOf(call: SyntaxNode | null | undefined): SyntaxNode[] {
  return partsOf(call?.getChild("ArgList"));
}

/** What follows the colon in `key: value`. */
export function valueOf(property: SyntaxNode): SyntaxNode | undefined {
  const colon = property.getChild(":");
  return colon ? partsOf(property).find(({ from }) => from >= colon.to) : undefined;
}

/** What follows the `=` after a name or pattern. */
export function initialiserOf(target: SyntaxNode): SyntaxNode | undefined {
  let next = target.nextSibling;
  if (next?.name === "TypeAnnotation") next = next.nextSibling;
  return next?.name === "Equals" ? next.nextSibling ?? undefined : undefined;
}

/** The expression that a function gives: its body, or its last outermost `return`. */
export function resultOf(callable: SyntaxNode): SyntaxNode | undefined {
  const body = partsOf(callable).at(-1);
  if (body?.name !== "Block") return body;
  return partsOf(body.getChildren("ReturnStatement").at(-1))[0];
}

/** The `a` of `x.a`, `{ a: 1 }` or `const { a } = x`. */
export function isPropertyName(node: SyntaxNode): boolean {
  if (/^Property(Name|Definition)$/.test(node.name)) return true;
  return node.name === "VariableDefinition" && node.parent?.name === "PatternProperty" &&
    !node.prevSibling;
}

export function isFunction(node: SyntaxNode): boolean {
  return FUNCTIONS.test(node.name) || node.name === "Property" && !!node.getChild("ParamList");
}

/** The nodes that declare each name that is in scope, innermost first. */
export function* declarationsAround(node: SyntaxNode): Generator<SyntaxNode> {
  for (let scope: SyntaxNode | null = node; scope; scope = scope.parent) {
    if (/^(Script|Block|SwitchBody)$/.test(scope.name)) {
      yield* childrenOf(scope).filter(({ name }) => name.endsWith("Declaration"))
        .flatMap(declaredBy);
    } else if (isFunction(scope)) yield* declaredBy(scope.getChild("ParamList"));
    else if (scope.name === "ForStatement") yield* declaredBy(partsOf(scope)[0]);
    else if (scope.name === "CatchClause") yield* declaredBy(scope);
  }
}

/** The names that a statement, a pattern or a list of parameters declares. */
export function declaredBy(node: SyntaxNode | null | undefined): SyntaxNode[] {
  if (!node) return [];
  if (node.name === "VariableDefinition" || node.name === "TypeDefinition") return [node];
  const declares = /Declaration$|Pattern|^(ParamList|ImportGroup|For\w*Spec|CatchClause)$/;
  if (!declares.test(node.name)) return [];
  return childrenOf(node).filter(({ name }) => name !== "ParamList").flatMap(declaredBy);
}
