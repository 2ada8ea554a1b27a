/** Holds a value to the type that the API wants, field by field, so each mistake has its own line. */
import ts from "typescript";
import type { SourceFinding } from "../source/mod.ts";
import { changeTo, type Context, insertAt, mark, markTypo } from "./context.ts";
import { changesType } from "./declared.ts";
import {
  choicesOf,
  describeType,
  isMade,
  isUnknown,
  type Kind,
  kindOf,
  mayFit,
  membersOf,
  missingFrom,
  namesIn,
  requiredIn,
  typeOfField,
} from "./assignability.ts";
import { addImport, camelCase, exportsOf, findExports } from "./imports.ts";
import { listOf, meantBy } from "./spelling.ts";
import { codeOf, fieldOf, keyOf, valueOf, withoutBrackets } from "./syntax.ts";

/** Where a value goes. */
export interface Place {
  /** As a message starts, such as "requires" or "The radius of pen.circle". */
  readonly name: string;
  readonly type: ts.Type;
}

export function checkValue(context: Context, value: ts.Node, place: Place): SourceFinding[] {
  const node = withoutBrackets(value);
  if (isUnknown(place.type)) return [];
  const options = (kind: Kind) =>
    membersOf(place.type).filter((each) => kindOf(context, each) === kind);

  if (ts.isObjectLiteralExpression(node) && options("object").length) {
    const shared = (type: ts.Type) => namesIn(type).filter((name) => fieldOf(node, name)).length;
    // Of several kinds of object, the one that it is nearest to.
    return options("object").sort((a, b) => shared(b) - shared(a))
      .map((type) => checkObject(context, node, { ...place, type }))
      .sort((a, b) => a.length - b.length)[0];
  }
  const item = options("list")[0]?.getNumberIndexType();
  if (ts.isArrayLiteralExpression(node) && item) {
    return node.elements.filter((each) => !ts.isSpreadElement(each)).flatMap((each) =>
      checkValue(context, each, { name: `Each item of ${lowerFirst(place.name)}`, type: item })
    );
  }
  const actual = context.checker.getTypeAtLocation(node);
  if (mayFit(context, actual, place.type) || changesType(context, node)) return [];
  // What an event with no type carries is "nothing", to the compiler.
  if (kindOf(context, actual) === "nothing" && ts.isIdentifier(node)) return [];
  return [explainMismatch(context, node, actual, place)];
}

const lowerFirst = (name: string) => name.replace(/^(The|Each) /, (word) => word.toLowerCase());

function checkObject(context: Context, object: ts.ObjectLiteralExpression, { name, type }: Place) {
  const findings: SourceFinding[] = [];
  const absent = namesIn(type).filter((key) => !fieldOf(object, key));
  const misspelt: string[] = [];
  for (const field of object.properties) {
    const key = keyOf(field);
    if (!key || !field.name || ts.isAccessor(field)) continue;
    const wanted = typeOfField(context, type, key) ?? type.getStringIndexType();
    if (wanted) {
      findings.push(...checkValue(context, valueOf(field), { name: key, type: wanted }));
      continue;
    }
    // A box or an entity may have more fields, and so may anything whose author reads them.
    const mayHaveMore = type.getProperty("x") || type.getProperty("id") || !namesIn(type).length;
    const meant = meantBy(key, absent);
    const isNeeded = meant && requiredIn(type).includes(meant);
    if (!isNeeded && (context.reads.has(key) && (mayHaveMore || isReadFromThis(context, key)))) {
      continue;
    }
    const isHook = ts.isFunctionLike(valueOf(field));
    const problem = `There is no ${isHook ? "hook" : "field"} "${key}".`;
    if (meant) {
      misspelt.push(meant);
      const insert = ts.isShorthandPropertyAssignment(field) ? `${meant}: ${key}` : meant;
      findings.push(markTypo(field.name, problem, insert));
    } else if (!mayHaveMore) {
      const alike = absent.filter((each) => isHook === isMethod(type.getProperty(each)));
      const advice = alike.length ? `Try ${listOf(alike, "or")}.` : "Remove it.";
      findings.push(mark(field.name, `${problem} ${advice}`));
    }
  }
  const missing = requiredIn(type).filter((key) => absent.includes(key) && !misspelt.includes(key));
  if (missing.length && !object.properties.some(ts.isSpreadAssignment)) {
    const advice = isMade(type) && requiredIn(type).length > 1
      ? `must be ${describeType(context, type)}`
      : `needs ${listOf(missing, "and")}`;
    return [...findings, mark(object, `${name} ${advice}.`)];
  }
  return findings;
}

const isMethod = (symbol?: ts.Symbol) => !!(symbol && symbol.flags & ts.SymbolFlags.Method);

function isReadFromThis({ reads }: Context, key: string): boolean {
  return !!reads.get(key)?.some((read) => read.getText().startsWith("this."));
}

function explainMismatch(context: Context, node: ts.Node, actual: ts.Type, place: Place) {
  const { name, type } = place;
  const choices = choicesOf(type);
  if (choices.length) {
    const meant = ts.isStringLiteralLike(node) && meantBy(node.text, choices);
    if (meant) return markTypo(node, `${name} cannot be ${codeOf(node)}.`, meant);
    return mark(node, `${name} must be ${listOf(choices.map((each) => `"${each}"`), "or")}.`);
  }

  const [given, wanted] = [actual, type].map((each) => describeType(context, each));
  const problem = `${name} must be ${wanted}`;
  const wrap = (label: string, before: string, after: string) => ({
    label,
    changes: [insertAt(node.getStart(), before), ...after ? [insertAt(node.end, after)] : []],
  });
  const kind = kindOf(context, type);
  if (kind === "function" && !ts.isLiteralExpression(node)) {
    const fix = ts.isObjectLiteralExpression(node)
      ? wrap("Make it a function", "() => (", ")")
      : wrap("Put () => before it", "() => ", "");
    const example = ts.isObjectLiteralExpression(node) ? "({ … })" : codeOf(node);
    return mark(node, `${problem}, to be called later. Write () => ${example}.`, fix);
  }

  const item = kind === "list" ? type.getNumberIndexType() : undefined;
  const unquoted = ts.isStringLiteralLike(node) && unquote(context, node, item ?? type);
  if (unquoted) {
    const text = item ? `[${unquoted.text}]` : unquoted.text;
    const fix = changeTo(node, text, ...unquoted.imports);
    return mark(node, `${problem}, not text. Write ${text}, with no quotes.`, fix);
  }
  if (item && mayFit(context, actual, item)) {
    const fix = wrap("Put it in a list", "[", "]");
    return mark(node, `${problem}, even of one. Write [${codeOf(node)}].`, fix);
  }
  if (given === wanted && kind === "object") {
    return mark(node, `${name} needs ${listOf(missingFrom(context, actual, type), "and")}.`);
  }
  const [call] = actual.getCallSignatures();
  if (call?.parameters.length === 0 && mayFit(context, call.getReturnType(), type)) {
    const fix = ts.isFunctionLike(node) ? undefined : changeTo(node, `${node.getText()}()`);
    if (fix) return mark(node, `${problem}. Call it, as in ${codeOf(node)}().`, fix);
  }
  const [required] = membersOf(type).filter((each) => kindOf(context, each) === "object");
  const fields = required && !isMade(required) ? namesIn(required) : [];
  const example = fields.length ? ` Its fields are ${listOf(fields, "and")}.` : "";
  const isEvent = type.symbol?.name === "GameEvent";
  const advice = isEvent ? " Import one, or make your own with defineEvent." : example;
  return mark(node, `${problem}, not ${given}.${advice}`);
}

/** What a string would be without its quotes, if that is of the type: `5`, `true` or `Jumped`. */
function unquote(context: Context, string: ts.StringLiteralLike, wanted: ts.Type) {
  const { checker } = context;
  const literal = { number: /^-?\d+(\.\d+)?$/, boolean: /^(true|false)$/ };
  const kind = kindOf(context, wanted);
  if (kind === "number" || kind === "boolean") {
    return literal[kind].test(string.text) && { text: string.text, imports: [] };
  }
  const fits = (symbol: ts.Symbol) => {
    const type = checker.getTypeOfSymbol(symbol);
    return !isUnknown(type) && isMade(type) && mayFit(context, type, wanted) &&
      describeType(context, type) === describeType(context, wanted);
  };
  const inScope = checker.getSymbolsInScope(string, ts.SymbolFlags.Variable | ts.SymbolFlags.Alias);
  const typed = camelCase(string.text);
  const local = meantBy(typed, inScope.filter(fits).map(({ name }) => name));
  if (local) return { text: local, imports: [] };

  const free = exportsOf(context)
    .filter(({ name, symbol }) => fits(symbol) && !inScope.some((each) => each.name === name));
  const meant = meantBy(typed, free.map(({ name }) => name));
  const [found, other] = meant ? findExports(context, meant) : [];
  return found && !other && { text: found.name, imports: [addImport(context, found)] };
}
