/** Checks the arguments of each call to the API. */
import ts from "typescript";
import { suggest } from "../../../core/suggest.ts";
import type { SourceFinding } from "../source/mod.ts";
import { type Context, mark, markTypo, replace } from "./context.ts";
import { isDeclared } from "./declared.ts";
import { checkDefinition, definitionIn } from "./definition.ts";
import { choicesOf, mayFit } from "./assignability.ts";
import { exportsOf } from "./imports.ts";
import { listOf } from "./spelling.ts";
import { codeOf, isInApi } from "./syntax.ts";
import { checkValue, type Place } from "./values.ts";

interface Parameter extends Place {
  readonly key: string;
  readonly optional: boolean;
}

export function isApiCall({ checker }: Context, node: ts.Node): node is ts.CallExpression {
  return ts.isCallExpression(node) &&
    isInApi(checker.getTypeAtLocation(node.expression).getCallSignatures()[0]?.declaration);
}

export function checkCall(context: Context, call: ts.CallExpression): SourceFinding[] {
  const definition = definitionIn(call);
  if (definition) return checkDefinition(context, definition);
  const signature = context.checker.getResolvedSignature(call);
  if (!signature || call.arguments.some(ts.isSpreadElement)) return [];
  const parameters = parametersOf(context, call, signature);
  const callee = codeOf(call.expression);
  const usage = `${callee}(${parameters.map(({ key }) => key).join(", ")})`;
  const given = [...call.arguments];
  const allFit = (nodes: readonly ts.Node[], places: readonly Parameter[]) =>
    nodes.every((node, at) =>
      places[at] && mayFit(context, context.checker.getTypeAtLocation(node), places[at].type)
    );

  const [first] = given;
  if (parameters[0]?.key === "action" && first && ts.isStringLiteralLike(first)) {
    return checkAction(context, first, parameters[0].type);
  }
  const needed = parameters.filter(({ optional }) => !optional);
  if (given.length <= parameters.length && !allFit(given, parameters)) {
    const [order, other] = reorderings(given).filter((each) => allFit(each, parameters));
    if (order && given.length >= needed.length) {
      const changes = given.map((node, at) => replace(node, order[at].getText()));
      const fix = other ? undefined : { label: "Put them in order", changes };
      return [mark(call, `These are in the wrong order. It is ${usage}.`, fix)];
    }
    const skipped = needed.filter((left) => allFit(given, parameters.filter((p) => p !== left)))
      .at(-1);
    if (skipped) return [mark(call, `The ${skipped.key} is missing. It is ${usage}.`)];
  }

  const findings = given.slice(0, parameters.length)
    .flatMap((node, at) => checkValue(context, node, parameters[at]));
  if (findings.length) return findings;
  if (given.length < needed.length) {
    const missing = needed.slice(given.length).map(({ key }) => key);
    const verb = missing.length > 1 ? "are" : "is";
    return [mark(call, `The ${listOf(missing, "and")} ${verb} missing. It is ${usage}.`)];
  }
  const extra = given[parameters.length];
  return extra ? [mark(extra, `This is one too many, and is ignored. It is ${usage}.`)] : [];
}

function parametersOf(context: Context, call: ts.CallExpression, signature: ts.Signature) {
  const { checker } = context;
  const anything = checker.getAnyType();
  const name = ts.getNameOfDeclaration(signature.declaration)?.getText();
  const parameter = (key: string, type: ts.Type, optional: boolean): Parameter => (
    { key, name: `The ${key} of ${codeOf(call.expression)}`, type, optional }
  );
  return signature.parameters.flatMap((symbol, at) => {
    const declaration = symbol.valueDeclaration;
    if (!declaration || !ts.isParameter(declaration)) return [];
    const key = ts.isIdentifier(declaration.name) ? declaration.name.text : "options";
    const type = checker.getTypeOfSymbol(symbol);
    if (!declaration.dotDotDotToken) {
      // A list with no written type takes entities of any shape.
      const isFree = name === "spawn" && !!call.arguments[0] &&
        !isDeclared(context, call.arguments[0]) && at === 1;
      return [parameter(key, isFree ? anything : type, checker.isOptionalParameter(declaration))];
    }
    const item = signature.getTypeParameterAtPosition(at);
    if (!checker.isTupleType(type)) {
      return call.arguments.slice(at).map(() => parameter(key, item, true));
    }
    // An event's payload.
    if (type.getProperty("0")) return [parameter(key, item, false)];
    return context.hasUntypedEvent ? [parameter(key, anything, true)] : [];
  });
}

/** Each different order that moving one item gives. */
function reorderings<Item>(items: readonly Item[]): Item[][] {
  return items.flatMap((item, from) =>
    items.flatMap((_, to) => {
      if (to === from || to === from - 1) return [];
      const rest = items.filter((_, at) => at !== from);
      return [[...rest.slice(0, to), item, ...rest.slice(to)]];
    })
  );
}

/** A plugin may read any action in its run, and not only those that its type names. */
function checkAction(context: Context, action: ts.StringLiteralLike, wanted: ts.Type) {
  const { checker, keys } = context;
  const visible = choicesOf(wanted);
  if (visible.includes(action.text)) return [];
  const all = exportsOf(context).filter(({ form }) => form === "default").flatMap(({ symbol }) => {
    const type = checker.getTypeOfSymbol(symbol);
    const isPlugin = type.symbol?.name === "Plugin" && isReference(type);
    return isPlugin ? checker.getTypeArguments(type).slice(1, 2).flatMap(choicesOf) : [];
  });
  if (all.includes(action.text) || (!visible.length && keys.has(action.text))) return [];
  const problem = `There is no action ${codeOf(action)}.`;
  const meant = suggest(action.text, visible.length ? visible : all);
  if (meant) return [markTypo(action, problem, meant)];
  if (!visible.length) return [];
  const known = listOf(visible.map((each) => `"${each}"`), "or");
  return [mark(action, `${problem} Use ${known}, or add it to this plugin's actions.`)];
}

function isReference(type: ts.Type): type is ts.TypeReference {
  return "target" in type;
}
