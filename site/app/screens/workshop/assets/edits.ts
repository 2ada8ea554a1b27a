/** The smallest edits that change a definition, in the author's own layout. */
import {
  follow,
  importsOf,
  type Module,
  namedImportsOf,
  ownPropertiesOf,
  partsOf,
  textOf,
  type Value,
} from "./literal.ts";

export interface Edit {
  readonly file: string;
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

export function editOf({ file }: Module, from: number, to: number, insert: string): Edit {
  return { file, from, to, insert };
}

/** Changes a range to `text`, leaving alone what the two start and end with. */
export function rewrite(module: Module, from: number, to: number, text: string): Edit[] {
  let [start, end] = [0, text.length];
  for (; from < to && start < end && module.text[from] === text[start]; start++) from++;
  for (; from < to && start < end && module.text[to - 1] === text[end - 1]; end--) to--;
  return from === to && start === end ? [] : [editOf(module, from, to, text.slice(start, end))];
}

/** Changes this very expression. To change the `const` that it names, `follow` it first. */
export function replace({ module, node }: Value, code: string): Edit[] {
  const isShorthand = node.name === "PropertyDefinition";
  if (isShorthand) return [editOf(module, node.to, node.to, `: ${code}`)];
  return rewrite(module, node.from, node.to, code);
}

/** Sets properties, each to a piece of code, adding those that are missing. `undefined` removes one. */
export function setProperties(
  value: Value,
  wanted: Readonly<Record<string, string | undefined>>,
): Edit[] {
  const object = follow(value);
  const written = ownPropertiesOf(object);
  const edits: Edit[] = [];
  const added: string[] = [];
  const removed: (number | undefined)[] = [];
  for (const [key, code] of Object.entries(wanted)) {
    const old = written.get(key);
    if (code === undefined) removed.push(old?.node.parent?.from);
    else if (old) edits.push(...replace(old, code));
    else added.push(`${/^[a-z_$][\w$]*$/i.test(key) ? key : JSON.stringify(key)}: ${code}`);
  }
  const parts = partsOf(object);
  const kept = parts.filter(({ node }) => !removed.includes(node.from));
  if (kept.length === 0) {
    return replace(object, added.length ? `{ ${added.join(", ")} }` : "{}");
  }
  return [
    ...edits,
    ...parts.flatMap((part, index) => kept.includes(part) ? [] : removal(parts, index, kept)),
    ...added.length ? insertAfter(object, kept[kept.length - 1], added) : [],
  ];
}

/** Puts code in a list, so that the first piece becomes the item at `index`. */
export function insertItem(value: Value, index: number, ...codes: string[]): Edit[] {
  const list = follow(value);
  const { module, node } = list;
  const items = partsOf(list);
  if (items.length === 0) return [editOf(module, node.from + 1, node.from + 1, codes.join(", "))];
  if (index > 0) return insertAfter(list, items[index - 1], codes);
  const { from } = items[0].node;
  const gap = gapBefore(list, items[0]);
  return [editOf(module, from, from, codes.map((code) => `${code},${gap}`).join(""))];
}

export function removeItem(value: Value, index: number, count = 1): Edit[] {
  const items = partsOf(follow(value));
  const kept = items.toSpliced(index, count);
  return items.flatMap((item, at) => kept.includes(item) ? [] : removal(items, at, kept));
}

/** A comment at the end of a line stays with the part that it was written beside. */
function insertAfter(list: Value, part: Value, codes: readonly string[]): Edit[] {
  const { module, node: { to } } = part;
  const gap = gapBefore(list, part);
  const comment = gap !== " " && /^(,?)[ \t]*\/\/.*/.exec(module.text.slice(to));
  if (!comment) return [editOf(module, to, to, codes.map((code) => `,${gap}${code}`).join(""))];
  const end = to + comment[0].length;
  const lines = editOf(module, end, end, codes.map((code) => `${gap}${code},`).join(""));
  return comment[1] ? [lines] : [editOf(module, to, to, ","), lines];
}

/** Takes a part away with one of its commas, and leaves comments where they are. */
function removal(parts: readonly Value[], index: number, kept: readonly Value[]): Edit[] {
  const { module, node } = parts[index];
  const from = module.text.slice(0, node.from).trimEnd().length;
  const { prevSibling: before, nextSibling: after } = node;
  const isLast = kept.every((part) => part.node.from < node.from);
  const endsWithComma = parts[parts.length - 1].node.nextSibling?.name === ",";
  if (isLast && !endsWithComma && before?.name === ",") {
    return [editOf(module, before.from, node.to, "")];
  }
  const to = after?.name === "," ? after.to : node.to;
  const isOnOwnLine = /^[ \t]*\n/.test(module.text.slice(to));
  if (isOnOwnLine) return [editOf(module, from, to, "")];
  return [editOf(module, node.from, to + module.text.slice(to).search(/[^ \t]|$/), "")];
}

function gapBefore(list: Value, part: Value): string {
  const [first] = partsOf(list);
  const isTall = list.module.text.slice(list.node.from, first.node.from).includes("\n");
  return isTall ? lineBreakBefore(part) : " ";
}

/** A line feed, and the indentation of the line on which a value starts. */
export function lineBreakBefore({ module: { text }, node }: Value): string {
  const line = text.slice(text.lastIndexOf("\n", node.from) + 1, node.from + 1);
  return "\n" + line.slice(0, line.search(/\S/));
}

/** Joins the file's import of `path` where it can, and else adds one below the others. */
export function addImport(module: Module, name: string, path: string): Edit[] {
  if (namedImportsOf(module).some(({ local }) => local === name)) return [];
  const imports = importsOf(module);
  const node = imports.filter((each) => each.path === path)
    .map(({ statement }) => statement.getChild("ImportGroup")).find(Boolean);
  if (node) {
    const last = node.getChildren("VariableDefinition").at(-1);
    if (last) return insertAfter({ module, node }, { module, node: last }, [name]);
    return replace({ module, node }, `{ ${name} }`);
  }
  const line = `import { ${name} } from "${path}";`;
  const end = endOfImports(module);
  return [editOf(module, end, end, end ? `\n${line}` : `${line}\n`)];
}

/** The end of the line of the last import, or 0. */
export function endOfImports(module: Module): number {
  const last = module.top.getChildren("ImportDeclaration").at(-1);
  if (!last) return 0;
  return last.to + (/^[ \t]*\/\/.*/.exec(module.text.slice(last.to))?.[0].length ?? 0);
}

/** `wanted`, with a number after it if the file uses that word already. */
export function freeName(module: Module, wanted: string): string {
  const words = new Set(textOf({ module, node: module.top }).match(/[\w$]+/g));
  let name = wanted;
  for (let number = 2; words.has(name); number++) name = wanted + number;
  return name;
}
