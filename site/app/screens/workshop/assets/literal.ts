/** Reads the values that a definition is written with, without running any code. */
import { typescriptLanguage } from "@codemirror/lang-javascript";
import type { SyntaxNode } from "@lezer/common";
import type { SourceFile } from "../../../../../core/guest.ts";
import { lineAt } from "../../../../../core/tokens.ts";
import { t } from "../../../../languages/mod.ts";

/** A parsed file. */
export interface Module {
  readonly file: string;
  readonly text: string;
  readonly top: SyntaxNode;
  /** The file that an import's path names. */
  open(path: string): Module | undefined;
}

/** An expression, and the file that it is in. */
export interface Value {
  readonly module: Module;
  readonly node: SyntaxNode;
}

/** Names that lead to more names than this go round in a circle. */
const MAX_STEPS = 32;
/** Around a value, these leave it as it is: `(a)`, `a as const`, `a satisfies Tile`. */
const WRAPPER_KEYWORDS = ["as", "satisfies"];
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r", "\n": "" };

/** A file is parsed again only when its text has changed. */
const parsed = new Map<string, { text: string; top: SyntaxNode }>();

/** `top` is the file's syntax tree, where the code editor has one already. */
export function openModule(
  { file, source: text }: SourceFile,
  others: readonly SourceFile[],
  top?: SyntaxNode,
): Module {
  if (!top) {
    const known = parsed.get(file);
    top = known?.text === text ? known.top : typescriptLanguage.parser.parse(text).topNode;
    parsed.set(file, { text, top });
  }
  function open(path: string): Module | undefined {
    const other = others.find((each) => `./${each.file}` === path);
    return other && openModule(other, others);
  }
  return { file, text, top, open };
}

export const textOf = ({ module, node }: Value): string => module.text.slice(node.from, node.to);

export const lineOf = ({ module, node }: Value): number => lineAt(module.text, node.from);

/** The error for a value that only running the code would give. */
export function computed(value: Value): Error {
  return new Error(
    t("Line {line} of {file} works part of this out in code, so it can be changed only there.", {
      line: lineOf(value),
      file: value.module.file,
    }),
  );
}

/** What is between a list's brackets, without commas and comments. */
export function partsOf({ module, node: list }: Value): Value[] {
  const parts = [];
  for (let node = list.firstChild; node; node = node.nextSibling) {
    if (node.type.isError) {
      const place = { line: lineOf({ module, node }), file: module.file };
      throw new Error(t("Line {line} of {file} has a mistake. Mend it first.", place));
    }
    if (!/^[[\]{}(),]$|Comment$/.test(node.name)) parts.push({ module, node });
  }
  return parts;
}

/** Follows a name, such as `palette` or `art.sand`, to what its `const` holds, in any file. */
export function follow(start: Value, steps = MAX_STEPS): Value {
  const next = steps > 0 ? meaningOf(start, steps - 1) : undefined;
  return next ? follow(next, steps - 1) : start;
}

function meaningOf(value: Value, steps: number): Value | undefined {
  const { module, node } = value;
  const { name, firstChild: first, lastChild: last } = node;
  if (name === "VariableName" || name === "PropertyDefinition") {
    return constantAt(value) ?? importedAs(module, textOf(value));
  }
  if (!first || !last) return;
  if (name === "ParenthesizedExpression") return partsOf(value)[0];
  if (WRAPPER_KEYWORDS.some((word) => node.getChild(word))) return { module, node: first };
  if (name !== "MemberExpression" || last.name !== "PropertyName") return;

  const member = textOf({ module, node: last });
  const namespace = namespacesOf(module).get(textOf({ module, node: first }));
  if (namespace) return constantsOf(namespace).get(member);
  const owner = follow({ module, node: first }, steps >> 1);
  if (owner.node.name === "ObjectExpression") return ownPropertiesOf(owner).get(member);
}

/** The nearest `const` of this name, unless a parameter or a variable hides it. */
function constantAt(name: Value): Value | undefined {
  const { module } = name;
  const isIt = (node: SyntaxNode) => textOf({ module, node }) === textOf(name);
  for (let scope = name.node.parent; scope; scope = scope.parent) {
    const declarations = scope.getChildren("VariableDeclaration");
    const constant = constantsOf(module, scope).get(textOf(name));
    if (constant) return constant;
    const hider = [...scope.getChildren("ParamList"), ...declarations]
      .flatMap((list) => list.getChildren("VariableDefinition")).find(isIt);
    if (hider) return { module, node: hider };
  }
}

/** What each `const` of a scope holds. */
export function constantsOf(module: Module, scope = module.top): Map<string, Value> {
  const constants = new Map<string, Value>();
  const declarations = [scope, ...scope.getChildren("ExportDeclaration")]
    .flatMap((parent) => parent.getChildren("VariableDeclaration"))
    .filter((declaration) => declaration.getChild("const"));
  for (const name of declarations.flatMap((each) => each.getChildren("VariableDefinition"))) {
    let node = name.nextSibling;
    while (node && /^(TypeAnnotation|Equals)$|Comment$/.test(node.name)) node = node.nextSibling;
    if (node) constants.set(textOf({ module, node: name }), { module, node });
  }
  return constants;
}

export function importsOf(module: Module): { path: string; statement: SyntaxNode }[] {
  return module.top.getChildren("ImportDeclaration").flatMap((statement) => {
    const node = statement.getChild("String");
    if (!node || statement.getChild("type")) return [];
    return { path: textOf({ module, node }).slice(1, -1), statement };
  });
}

/** The files that are imported whole, as by `import * as art`. */
export function namespacesOf(module: Module): Map<string, Module> {
  const namespaces = new Map<string, Module>();
  for (const { path, statement } of importsOf(module)) {
    const node = statement.getChild("Star") && statement.getChild("VariableDefinition");
    const other = node && module.open(path);
    if (node && other) namespaces.set(textOf({ module, node }), other);
  }
  return namespaces;
}

/** What is imported between braces: `name` there, and `local` here. */
export function namedImportsOf(module: Module): { path: string; name: string; local: string }[] {
  return importsOf(module).flatMap(({ path, statement }) =>
    (statement.getChild("ImportGroup")?.getChildren("VariableDefinition") ?? []).map((node) => {
      const original = node.prevSibling?.name === "as" ? node.prevSibling.prevSibling : node;
      const local = textOf({ module, node });
      return { path, local, name: original ? textOf({ module, node: original }) : local };
    })
  );
}

function importedAs(module: Module, local: string): Value | undefined {
  const imported = namedImportsOf(module).find((each) => each.local === local);
  const other = imported && module.open(imported.path);
  return other && constantsOf(other).get(imported.name);
}

/** The object in a call such as `defineSprite({ … })`, if the value is or names such a call. */
export function argumentOf(value: Value, callee: string): Value | undefined {
  const { module, node } = follow(value);
  const list = node.name === "CallExpression" && node.getChild("ArgList");
  if (!list || !node.firstChild || textOf({ module, node: node.firstChild }) !== callee) return;
  const [argument] = partsOf({ module, node: list });
  return argument && follow(argument);
}

/** Each value as it is written, which may be a name. Those that a `...` brings are left out. */
export function ownPropertiesOf(object: Value): Map<string, Value> {
  return new Map(partsOf(object).flatMap(entryOf));
}

/** Each value as it is written, which may be a name. Throws unless it leads to an object. */
export function propertiesOf(value: Value, steps = MAX_STEPS): Map<string, Value> {
  const object = follow(value);
  if (object.node.name !== "ObjectExpression" || steps === 0) throw computed(object);
  return new Map(
    partsOf(object).flatMap((property) => {
      const { firstChild, lastChild: node } = property.node;
      const isSpread = firstChild?.name === "Spread" && node;
      if (isSpread) return [...propertiesOf({ module: object.module, node }, steps >> 1)];
      const entry = entryOf(property);
      if (entry.length === 0) throw computed(property);
      return entry;
    }),
  );
}

function entryOf({ module, node: { firstChild, lastChild } }: Value): [string, Value][] {
  if (!firstChild || !lastChild) return [];
  const [key, value] = [{ module, node: firstChild }, { module, node: lastChild }];
  if (firstChild.name === "String") return [[stringOf(key), value]];
  return /^(PropertyDefinition|Number)$/.test(firstChild.name) ? [[textOf(key), value]] : [];
}

export const isList = (value: Value): boolean => follow(value).node.name === "ArrayExpression";

export const isString = (value: Value): boolean =>
  /^(Template)?String$/.test(follow(value).node.name);

/** Each item as it is written, which may be a name. Throws unless it leads to a list. */
export function itemsOf(value: Value): Value[] {
  const list = follow(value);
  if (!isList(list) || list.node.getChild("Spread")) throw computed(list);
  return partsOf(list);
}

export function stringOf(value: Value): string {
  const string = follow(value);
  if (!isString(string) || string.node.getChild("Interpolation")) throw computed(string);
  return textOf(string).slice(1, -1).replace(/\\([^])/g, (_, character) => {
    if (/[ux\d]/.test(character)) throw computed(string);
    return ESCAPES[character] ?? character;
  });
}

export function numberOf(value: Value): number {
  const number = Number(textOf(follow(value)).replace(/(?<=\d)_(?=\d)/g, ""));
  if (Number.isNaN(number)) throw computed(follow(value));
  return number;
}
