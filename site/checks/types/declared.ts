/** Tells a type that someone wrote down from one that was only guessed from a first value. */
import ts from "typescript";
import type { Context } from "./context.ts";
import { mayFit } from "./assignability.ts";
import { isInApi, lastNameOf, withoutBrackets } from "./syntax.ts";

/** Whether the type of a variable or a field was written, by the author or in the API. */
export function isDeclared(context: Context, expression: ts.Node): boolean {
  const node = withoutBrackets(expression);
  if (ts.isElementAccessExpression(node)) return isDeclared(context, node.expression);
  const declaration = context.checker.getSymbolAtLocation(node)?.declarations?.[0];
  if (!declaration) return false;
  if (ts.isBindingElement(declaration)) {
    const field = context.checker.getTypeAtLocation(declaration.parent)
      .getProperty((declaration.propertyName ?? declaration.name).getText());
    return hasWrittenType(field?.declarations?.[0]);
  }
  return hasWrittenType(declaration);
}

export function hasWrittenType(declaration: ts.Node | undefined): boolean {
  if (!declaration) return false;
  return isInApi(declaration) ||
    !!ts.forEachChild(declaration, (child) => ts.isTypeNode(child) || ts.isAsExpression(child));
}

/** Whether it is later given another kind of value, as in `target: false`, then `target = rock`. */
export function changesType(context: Context, node: ts.Node): boolean {
  const { checker, assignments } = context;
  const name = lastNameOf(node);
  if (!name || isDeclared(context, node)) return false;
  const type = checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(node));
  return !!assignments.get(name)?.some(({ right }) => {
    const given = checker.getTypeAtLocation(right);
    const isUntypedObject = given.flags & ts.TypeFlags.Any && type.flags & ts.TypeFlags.Boolean;
    return isUntypedObject || !mayFit(context, given, type);
  });
}
