/** What could be typed at the caret. */
import { ts } from "../../../../../checks/types/mod.ts";
import { helpFor } from "./help.ts";
import { importsFor, symbolOfImport } from "./modules.ts";
import { nodeAt, type OpenFile } from "./open-file.ts";
import type { Answer, Place, Question, Suggestion } from "./protocol.ts";
import { wordsFor } from "./string-suggestions.ts";

/** The keywords that a game is written in. The compiler offers some 70, which bury the names. */
const KEYWORDS = new Set(
  ("as boolean break case class const continue default else export false for from function if " +
    "import interface let new null number of return string switch this throw true type typeof " +
    "undefined void while").split(" "),
);

/** The compiler's rank for what is declared in the file, or is a member. Later ranks sort after it. */
const NEARBY_RANK = "12";

function completionsAt({ service, tree }: OpenFile, at: number) {
  return service.getCompletionsAtPosition(tree.fileName, at, { includeSymbol: true });
}

export function suggestions(file: OpenFile, { at }: Place): Answer<"suggestions"> {
  const node = nodeAt(file.tree, at);
  if (ts.isStringLiteralLike(node) && at > node.getStart()) {
    const isPast = at === node.end && /^(["'`]).*\1$/s.test(node.getText());
    if (isPast) return undefined;
    const options = wordsFor(file, node) ??
      completionsAt(file, at)?.entries.map(({ name }) => ({ label: name })) ?? [];
    return { from: node.getStart() + 1, inString: true, options };
  }

  const found = completionsAt(file, at);
  if (!found) return undefined;
  const wantsField = found.isMemberCompletion && isBareKey(node);
  const options = found.entries.filter(isUseful).map(({ name, sortText, symbol }): Suggestion => ({
    label: name,
    boost: sortText <= NEARBY_RANK ? 2 : 0,
    template: wantsField && symbol ? templateFor(file, symbol, node) : undefined,
  }));
  const wantsType = ts.isTypeReferenceNode(node.parent ?? node);
  if (found.isGlobalCompletion || wantsType || isValueName(node, found)) {
    const known = new Set(found.entries.map(({ name }) => name));
    for (const needs of importsFor(file)) {
      if (known.has(needs.name) || (needs.kind === "type") !== wantsType) continue;
      options.push({ label: needs.name, detail: needs.path, boost: 1, needs });
    }
  }
  const from = ts.isIdentifier(node) ? node.getStart() : at - wordBefore(file, at).length;
  return { from, inString: false, options };
}

export function suggestionHelp(file: OpenFile, { at, label, needs }: Question<"suggestionHelp">) {
  const symbol = needs
    ? symbolOfImport(file, needs)
    : completionsAt(file, at)?.entries.find(({ name }) => name === label)?.symbol;
  return symbol && helpFor(file, symbol, label, nodeAt(file.tree, at));
}

function wordBefore({ tree }: OpenFile, at: number): string {
  const lineStart = tree.text.lastIndexOf("\n", at - 1) + 1;
  return /[\w$]*$/.exec(tree.text.slice(lineStart, at))?.[0] ?? "";
}

/** The compiler calls a list global only at a statement's start, though it is the same in a call. */
function isValueName(node: ts.Node, found: ts.CompletionInfo): boolean {
  return ts.isIdentifier(node) && !found.isMemberCompletion &&
    found.entries.some(({ name }) => name === "Math");
}

function isUseful({ name, kind, kindModifiers, symbol }: ts.CompletionEntry): boolean {
  if (kind === ts.ScriptElementKind.keyword) return KEYWORDS.has(name);
  const isInternal = symbol?.getJsDocTags().some((tag) => tag.name === "internal");
  return !isInternal && !kindModifiers?.includes("deprecated");
}

/** Whether this is the place for a new field of an object, with no value after it yet. */
function isBareKey(node: ts.Node): boolean {
  return ts.isObjectLiteralExpression(node) ||
    ts.isIdentifier(node) && ts.isShorthandPropertyAssignment(node.parent);
}

/** A field with its punctuation, which is the slow part to type with thumbs. */
function templateFor({ types }: OpenFile, field: ts.Symbol, place: ts.Node): string {
  const { name } = field;
  const declared = types.getNonNullableType(types.getTypeOfSymbolAtLocation(field, place));
  const [call] = declared.getCallSignatures();
  if (call && /^(state|save)$/.test(name)) return `${name}: () => ({ \${} }),`;
  if (call) return `${name}(${call.parameters.map(({ name }) => name).join(", ")}) {\n\t\${}\n},`;
  const choices = declared.isUnion() ? declared.types : [declared];
  const isAlways = (test: (type: ts.Type) => unknown) => choices.every(test);
  if (isAlways(({ flags }) => flags & ts.TypeFlags.StringLike)) return `${name}: "\${}",`;
  if (isAlways((type) => types.isArrayType(type))) return `${name}: [\${}],`;
  const isTable = /^(tuning|actions)$/.test(name) || isAlways((type) => type.getStringIndexType());
  return isTable ? `${name}: { \${} },` : `${name}: \${}`;
}
