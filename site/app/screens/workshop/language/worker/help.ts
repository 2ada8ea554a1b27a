/** What a name means, and what a call takes, in few enough words to fit above a keyboard. */
import { ts } from "../../../../../checks/types/mod.ts";
import { importedPaths, nodeAt, type OpenFile, originalOf } from "./open-file.ts";
import type { Answer, Help, Place } from "./protocol.ts";
import { renamePlaces } from "./rename.ts";

/** In characters. A longer type is left out, or given by its first few keys. */
const MAX_TYPE_LENGTH = 36;
const MAX_KEYS = 6;

export function nameHelp(file: OpenFile, { at }: Place): Answer<"nameHelp"> {
  const node = nodeAt(file.tree, at);
  if (!ts.isIdentifier(node)) return undefined;
  const symbol = expectedField(file, node) ?? file.types.getSymbolAtLocation(node);
  if (!symbol || file.types.isUnknownSymbol(originalOf(file, symbol))) return undefined;
  const [from, to] = [node.getStart(), node.end];
  const canRename = renamePlaces(file, from) !== undefined;
  return { ...helpFor(file, symbol, node.text, node), from, to, canRename };
}

export function helpFor(file: OpenFile, named: ts.Symbol, name: string, place: ts.Node): Help {
  const { types } = file;
  const symbol = originalOf(file, named);
  const doc = ts.displayPartsToString(symbol.getDocumentationComment(types)) ||
    knobHelp(file, symbol, place);
  if (!(symbol.flags & ts.SymbolFlags.Value)) return { code: ["type ", name, ""], doc };
  const type = types.getTypeOfSymbolAtLocation(symbol, place);
  const [call] = types.getNonNullableType(type).getCallSignatures();
  if (!call) return { code: ["", name, annotation(file, type, "outline")], doc };
  const result = call.getReturnType();
  const gives = result.flags & ts.TypeFlags.Void ? "" : annotation(file, result);
  return { code: ["", name, `(${parametersOf(file, call).join(", ")})${gives}`], doc };
}

export function callHelp({ service, tree }: OpenFile, { at }: Place): Answer<"callHelp"> {
  const found = service.getSignatureHelpItems(tree.fileName, at, undefined);
  const call = found?.items[found.selectedItemIndex];
  if (!found || !call?.parameters.length) return undefined;
  const index = call.isVariadic
    ? Math.min(found.argumentIndex, call.parameters.length - 1)
    : found.argumentIndex;
  // Only the one being typed has its type, so that a call of six numbers fits a phone.
  const texts = call.parameters.map(({ displayParts }, each) => {
    const text = ts.displayPartsToString(displayParts);
    const [name] = text.split(":");
    return each === index && text.length - name.length <= MAX_TYPE_LENGTH ? text : name;
  });
  const callee = /[\w$]*(?=[<(])/.exec(ts.displayPartsToString(call.prefixDisplayParts))?.[0] ?? "";
  const doc = ts.displayPartsToString(call.parameters[index]?.documentation) ||
    ts.displayPartsToString(call.documentation);
  if (index >= texts.length) return { code: [`${callee}(${texts.join(", ")})`, "", ""], doc };
  const before = texts.slice(0, index).map((text) => `${text}, `).join("");
  const after = texts.slice(index + 1).map((text) => `, ${text}`).join("");
  return { code: [`${callee}(${before}`, texts[index], `${after})`], doc };
}

/** For a key in an object such as a plugin's definition, the API's field that it fills. */
function expectedField({ types }: OpenFile, key: ts.Identifier): ts.Symbol | undefined {
  const { parent } = key;
  const isKey = ts.isObjectLiteralElement(parent) && parent.name === key;
  if (!isKey || !ts.isObjectLiteralExpression(parent.parent)) return undefined;
  return types.getContextualType(parent.parent)?.getNonNullableType().getProperty(key.text);
}

/** A knob has no comment. It is described by its `help`, which is a value and not in its type. */
function knobHelp(file: OpenFile, { name, declarations }: ts.Symbol, place: ts.Node): string {
  const [declaration] = declarations ?? [];
  if (declaration && ts.isPropertyAssignment(declaration)) {
    const knob = file.types.getTypeAtLocation(declaration.initializer);
    const help = knob.getProperty("help")?.valueDeclaration;
    const text = help && ts.isPropertyAssignment(help) ? help.initializer : undefined;
    return text && ts.isStringLiteralLike(text) ? text.text : "";
  }
  const access = ts.isPropertyAccessExpression(place) ? place : place.parent ?? place;
  const inTuning = ts.isPropertyAccessExpression(access) &&
    /\btuning$/.test(access.expression.getText());
  const docs = importedPaths(file).map((path) => file.manifests[path]?.knobs[name]);
  return inTuning && docs.find(Boolean) || "";
}

function parametersOf(file: OpenFile, call: ts.Signature): string[] {
  return call.parameters.map((parameter) => {
    const declared = parameter.valueDeclaration;
    if (!declared || !ts.isParameter(declared)) return parameter.name;
    const name = ts.isIdentifier(declared.name) ? parameter.name : "{ … }";
    const isOptional = file.types.isOptionalParameter(declared);
    const type = file.types.getTypeOfSymbol(parameter);
    return `${declared.dotDotDotToken ? "..." : ""}${name}${isOptional ? "?" : ""}` +
      annotation(file, isOptional ? type.getNonNullableType() : type);
  });
}

/** Such as `: number`, or nothing for a type that is unknown or too long to help. */
function annotation({ types }: OpenFile, type: ts.Type, ifLong?: "outline"): string {
  if (type.flags & ts.TypeFlags.Any) return "";
  const text = types.typeToString(type);
  if (text.length <= MAX_TYPE_LENGTH) return `: ${text}`;
  if (!ifLong) return "";
  if (types.isArrayLikeType(type)) return ": [ … ]";
  const name = /^\w+(?=<)/.exec(text)?.[0];
  if (name && name !== "Readonly" && !type.isUnionOrIntersection()) return `: ${name}`;
  if (type.isUnion()) return `: ${text.slice(0, MAX_TYPE_LENGTH)}…`;
  const keys = type.getProperties().map(({ name }) => name);
  return `: { ${[...keys.slice(0, MAX_KEYS), ...keys.length > MAX_KEYS ? ["…"] : []].join(", ")} }`;
}
