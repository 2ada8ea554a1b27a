/** Decides which of the compiler's errors are real in code that may have no types, and words them. */
import ts from "typescript";
import type { SourceFinding } from "../source/mod.ts";
import { isApiCall } from "./calls.ts";
import { changeTo, type Context, mark } from "./context.ts";
import { changesType, hasWrittenType, isDeclared } from "./declared.ts";
import { describeType, isUnknown } from "./assignability.ts";
import { checkUnknownExport, checkUnknownModule, checkUnknownName } from "./names.ts";
import { checkMissingField } from "./properties.ts";
import { assignmentTo, codeOf, isBuiltIn, isInApi, nodeAround } from "./syntax.ts";

type Rule = (context: Context, node: ts.Node, diagnostic: ts.Diagnostic) => SourceFinding[];

/** A type's text is left out of a message when it has more characters than this. */
const MAX_TYPE_TEXT = 30;

/** By TypeScript's error codes. */
const RULES: [codes: number[], rule: Rule][] = [
  [[2304, 2552, 2580, 2581, 2582, 2583, 2584, 2591, 2592, 2593, 2867, 18004], checkUnknownName],
  [[2307, 2792], checkUnknownModule],
  [[1192, 2305, 2459, 2460, 2613, 2614, 2724], checkUnknownExport],
  [[2339, 2550, 2551], checkMissingField],
  [[2322, 2345, 2353, 2559, 2560, 2561, 2739, 2740, 2741, 2769, 2820], checkMismatch],
  [[2554, 2555], checkArgumentCount],
  [[2349], checkNotCallable],
  [[2588], checkConstant],
  [[2540], checkReadOnly],
  [[2632], say("is imported, so it cannot be changed here. Keep what changes in state.")],
  [[2448, 2449], say("is used before it is made. Move the line that makes it further up.")],
  [[2300, 2393, 2440, 2451], say("is made twice. Remove or rename one.")],
  [[1117], say("is in this object twice, and only the last counts. Join them into one.")],
  [[2488], checkNotIterable],
  // What JavaScript allows: sums of booleans, any key, spread lists, `new` on a function, and a
  // comparison with a value that a call has changed. expressions.ts finds the real mistakes.
  [[2350, 2356, 2362, 2363, 2365, 2367, 2447, 2538, 2542, 2556, 2678, 2698, 2790], () => []],
];

export function checkDiagnostic(context: Context, diagnostic: ts.Diagnostic): SourceFinding[] {
  const { start = 0, length = 0, code } = diagnostic;
  const node = nodeAround(context.file, start, start + length);
  const rule = RULES.find(([codes]) => codes.includes(code))?.[1];
  if (rule) return rule(context, node, diagnostic);
  // Any other matters only where the author wrote a type.
  return isAmongTypes(node) ? [mark(node, shorten(diagnostic))] : [];
}

function say(what: string): Rule {
  return (_, node) => [mark(node, `${codeOf(node)} ${what}`)];
}

/** Whether a node is in a type, or in a declaration or a function that has one. */
function isAmongTypes(node: ts.Node): boolean {
  return !!ts.findAncestor(node, (each) => ts.isTypeNode(each) || hasWrittenType(each));
}

/** The compiler's own words, without its chain of reasons or the text of long types. */
function shorten({ messageText }: ts.Diagnostic): string {
  const [first] = ts.flattenDiagnosticMessageText(messageText, "\n").split("\n");
  return first.replace(/'[^']*'/g, (text) => text.length > MAX_TYPE_TEXT ? "'…'" : text);
}

/** The whole value that a node is part of: an argument, or what a variable is given. */
function wholeValueOf(node: ts.Node): ts.Node {
  const { parent } = node;
  const isPart = ts.isObjectLiteralElement(parent) || ts.isObjectLiteralExpression(parent) ||
    ts.isArrayLiteralExpression(parent) || ts.isParenthesizedExpression(parent) ||
    ts.isConditionalExpression(parent) || (ts.isArrowFunction(parent) && parent.body === node) ||
    (ts.isPropertyAccessExpression(parent) && parent.name === node);
  return isPart ? wholeValueOf(parent) : node;
}

/** A value of the wrong type matters only if the author wrote that type. calls.ts has the API's. */
function checkMismatch(context: Context, node: ts.Node, diagnostic: ts.Diagnostic) {
  const { checker } = context;
  const value = wholeValueOf(node);
  const site = value.parent;
  let isWritten: boolean;
  if (ts.isCallExpression(site) || ts.isNewExpression(site)) {
    if (isApiCall(context, value.parent)) return [];
    const declaration = checker.getResolvedSignature(site)?.declaration;
    const at = site.arguments?.findIndex((each) => each === value) ?? -1;
    isWritten = isBuiltIn(declaration)
      ? ts.isPropertyAccessExpression(site.expression) &&
        /^(push|unshift|add|set)$/.test(site.expression.name.text) &&
        isDeclared(context, site.expression.expression)
      : hasWrittenType(declaration?.parameters[at]);
  } else if (ts.isBinaryExpression(site)) {
    const isApis = isInApi(checker.getSymbolAtLocation(site.left)?.declarations?.[0]);
    isWritten = !isApis && isDeclared(context, site.left);
  } else {
    const isReturn = ts.isReturnStatement(value) || ts.isReturnStatement(site);
    isWritten = hasWrittenType(isReturn ? ts.findAncestor(site, ts.isFunctionLike) : site);
  }
  return isWritten ? [mark(node, wordMismatch(shorten(diagnostic)))] : [];
}

const MISMATCH_WORDS: [RegExp, string][] = [
  [
    /^(?:Argument of type|Type) ('.*') is not assignable to (?:parameter of )?type ('.*?')\./,
    "This must be of type $2, and is of type $1.",
  ],
  [/^Property ('\w+') is missing in type .* but required in type ('.*')\./, "Add $1: $2 needs it."],
  [/^Type .* is missing the following properties from type ('.*'): (.*)/, "Add $2: $1 needs them."],
  [
    /^Object literal may only specify known properties, \w+ ('.*?') does not exist in type ('.*?')\./,
    "The type $2 has no $1.",
  ],
];

function wordMismatch(message: string): string {
  return MISMATCH_WORDS.reduce((text, [jargon, plain]) => text.replace(jargon, plain), message)
    .replaceAll("of type '…'", "of another type").replaceAll("'…'", "here")
    .replace("must be of another type, and is of another type", "is of the wrong type")
    .replace(/: here needs (it|them)/, "");
}

/** A function with no types may be given fewer values than it names, or more. */
function checkArgumentCount(context: Context, node: ts.Node): SourceFinding[] {
  const calls = [node, node.parent, node.parent.parent].filter((each) => each !== undefined)
    .filter(ts.isCallOrNewExpression);
  return calls.flatMap((call) => {
    const declaration = context.checker.getResolvedSignature(call)?.declaration;
    if (!declaration || isInApi(declaration)) return [];
    const parameters = declaration.parameters.filter((each) => ts.isParameter(each));
    const given = call.arguments?.length ?? 0;
    const needed = parameters.filter((each) =>
      hasWrittenType(each) && !each.dotDotDotToken && !context.checker.isOptionalParameter(each)
    );
    const hasMore = given > parameters.length && !parameters.at(-1)?.dotDotDotToken &&
      (isBuiltIn(declaration) || parameters.some(hasWrittenType));
    if (given >= needed.length && !hasMore) return [];
    const usage = `${codeOf(call.expression)}(${
      parameters.map(({ name }) => codeOf(name)).join(", ")
    })`;
    return [mark(call, `This has too ${hasMore ? "many" : "few"} values. It is ${usage}.`)];
  }).slice(0, 1);
}

function checkNotCallable(context: Context, node: ts.Node): SourceFinding[] {
  const callee = wholeValueOf(node);
  const call = callee.parent;
  const type = context.checker.getTypeAtLocation(callee);
  const isVague = isUnknown(type) || type.isUnion() && !(type.flags & ts.TypeFlags.Boolean);
  if (!ts.isCallExpression(call) || isVague || changesType(context, callee)) return [];
  const problem = `${codeOf(callee)} is ${describeType(context, type)}, not a function.`;
  if (call.arguments.length) return [mark(node, `${problem} Is a * or a ; missing before the (?`)];
  const fix = { ...changeTo(call, callee.getText()), label: "Remove the ()" };
  return [mark(node, `${problem} Leave out the ().`, fix)];
}

function checkNotIterable(context: Context, node: ts.Node): SourceFinding[] {
  const type = context.checker.getTypeAtLocation(node);
  if (!ts.isForOfStatement(node.parent) || isUnknown(type) || changesType(context, node)) return [];
  if (type.isUnion() || type.flags & ts.TypeFlags.Void) return [];
  return [mark(node, `for … of needs a list, and this is ${describeType(context, type)}.`)];
}

function checkConstant({ checker, file }: Context, name: ts.Node): SourceFinding[] {
  const declaration = checker.getSymbolAtLocation(name)?.valueDeclaration;
  const list = ts.findAncestor(declaration, ts.isVariableDeclarationList);
  const problem = `${codeOf(name)} is a const, so it cannot change.`;
  if (!list || list.parent.parent === file) {
    return [mark(name, `${problem} Keep what changes in state.`)];
  }
  if (declaration && ts.isBindingElement(declaration)) {
    return [
      mark(name, `${problem} It is also only a copy: change it on the object that it is from.`),
    ];
  }
  const keyword = list.getFirstToken();
  return [mark(name, `${problem} Make it with let.`, keyword && changeTo(keyword, "let"))];
}

function checkReadOnly(_: Context, name: ts.Node): SourceFinding[] {
  const isEnding = name.getText() === "over" && assignmentTo(name.parent);
  const advice = isEnding ? " To end the run, call game.end()." : "";
  return [mark(name, `${codeOf(name.parent)} can be read, but not changed.${advice}`)];
}
