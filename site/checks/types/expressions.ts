/** Code that is allowed, and never what was meant. */
import ts from "typescript";
import { suggest } from "../../../core/suggest.ts";
import type { SourceFinding } from "../source/mod.ts";
import { changeTo, type Context, mark, markTypo } from "./context.ts";
import { isDeclared } from "./declared.ts";
import { hookAround, stateOf } from "./definition.ts";
import { choicesOf, describeType, kindOf } from "./assignability.ts";
import { checkIntl } from "./names.ts";
import { listOf } from "./spelling.ts";
import { assignmentTo, codeOf, isBuiltIn, isInApi } from "./syntax.ts";
import { checkValue } from "./values.ts";

const ARITHMETIC = /^([-*/%]=?|[<>]=?|\*\*)$/;

export function checkExpression(context: Context, node: ts.Node): SourceFinding[] {
  if (ts.isBinaryExpression(node)) {
    if (assignmentTo(node.left)) return checkAssignment(context, node);
    return /^[!=]==?$/.test(node.operatorToken.getText()) ? checkComparison(context, node) : [];
  }
  if (!ts.isPropertyAccessExpression(node)) return [];
  return [
    ...checkIntl(context, node.expression),
    ...checkUncalled(context, node),
    ...checkOperand(context, node),
  ];
}

function isCondition(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isIfStatement(parent) || ts.isWhileStatement(parent)) return parent.expression === node;
  if (ts.isConditionalExpression(parent)) return parent.condition === node;
  const isPart = ts.isParenthesizedExpression(parent) ||
    (ts.isPrefixUnaryExpression(parent) && parent.operator === ts.SyntaxKind.ExclamationToken) ||
    (ts.isBinaryExpression(parent) && /^(&&|\|\|)$/.test(parent.operatorToken.getText()));
  return isPart && isCondition(parent);
}

function isOperand({ parent }: ts.Node): boolean {
  return ts.isBinaryExpression(parent) && ARITHMETIC.test(parent.operatorToken.getText());
}

function checkAssignment(context: Context, node: ts.BinaryExpression): SourceFinding[] {
  const { checker } = context;
  const { left, operatorToken, right } = node;
  const isConstant = ts.isLiteralExpression(right) || /^(true|false)$/.test(right.getText());
  if (isConstant && isCondition(node)) {
    const message = "One = changes the value. To compare, write ===.";
    return [mark(operatorToken, message, changeTo(operatorToken, "==="))];
  }
  if (!ts.isPropertyAccessExpression(left)) return [];
  const { expression: owner, name } = left;
  if (ts.isPropertyAccessExpression(owner) && owner.name.text === "tuning") {
    const plugin = owner.expression;
    if (stateOf(context, checker.getTypeAtLocation(plugin))) {
      const game = hookAround(node)?.code.parameters[0]?.name.getText();
      const used = `${game ?? "game"}.use(${plugin.getText()})`;
      const message = `${codeOf(plugin)} is the plugin itself. Change ${used}.tuning, in a hook.`;
      return [mark(plugin, message, game ? changeTo(plugin, used) : undefined)];
    }
  }
  const field = checker.getSymbolAtLocation(name);
  if (!field || !isInApi(field.declarations?.[0])) return [];
  return checkValue(context, right, { name: name.text, type: checker.getTypeOfSymbol(field) });
}

/** A word that is none of those that a field can be. */
function checkComparison(context: Context, { left, right }: ts.BinaryExpression): SourceFinding[] {
  if (!ts.isStringLiteralLike(right)) return [];
  const symbol = context.checker.getSymbolAtLocation(left);
  const choices = symbol ? choicesOf(context.checker.getTypeOfSymbol(symbol)) : [];
  const isFixed = isDeclared(context, left) || /\btuning\.\w+$/.test(left.getText());
  if (!isFixed || choices.length === 0 || choices.includes(right.text)) return [];
  const problem = `${codeOf(left)} is never ${codeOf(right)}.`;
  const meant = suggest(right.text, choices);
  if (meant) return [markTypo(right, problem, meant)];
  return [mark(right, `${problem} It is ${listOf(choices.map((each) => `"${each}"`), "or")}.`)];
}

/** Such as `game.end;`, `Math.random * 5` and `if (game.input.pressed)`. */
function checkUncalled({ checker }: Context, node: ts.PropertyAccessExpression): SourceFinding[] {
  const isUsed = ts.isExpressionStatement(node.parent) || isOperand(node);
  if (!isUsed && !isCondition(node)) return [];
  const [signature] = checker.getTypeAtLocation(node).getCallSignatures();
  // A condition may ask whether the language has a function, or whether a plugin has a hook.
  const declaration = signature?.declaration;
  if (!declaration || !isBuiltIn(declaration)) return [];
  const isOptional = ts.isMethodSignature(declaration) && declaration.questionToken;
  if (!isUsed && (!isInApi(declaration) || isOptional)) return [];
  const parameters = signature.parameters.map(({ name }) => name).join(", ");
  const message = `${codeOf(node)} is a function. Call it: ${codeOf(node)}(${parameters}).`;
  return [mark(node, message, parameters ? undefined : changeTo(node, `${node.getText()}()`))];
}

/** Such as `runner.obstacles > 3` and `game.field / 2`. */
function checkOperand(context: Context, node: ts.PropertyAccessExpression): SourceFinding[] {
  if (!isOperand(node)) return [];
  const type = context.checker.getTypeAtLocation(node);
  if (!(type.flags & ts.TypeFlags.Object)) return [];
  const kind = kindOf(context, type);
  const problem = `${codeOf(node)} is ${describeType(context, type)}, not a number.`;
  if (kind === "list") return [mark(node, `${problem} To count its items, add .length.`)];
  if (kind !== "object" || !isDeclared(context, node) || type.symbol?.name === "Date") return [];
  return [mark(node, `${problem} Use one of its fields.`)];
}
