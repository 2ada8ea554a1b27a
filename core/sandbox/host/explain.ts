/** Puts a guest's fault in plainer words, and on the line of its cause, by reading its source. */
import type { SourceFile } from "../../guest.ts";
import type { Fault } from "../../kernel/fault.ts";
import { findStrayCharacters, findUnsupportedSyntax } from "../../mistakes/mod.ts";
import { lineAt, scan } from "../../tokens.ts";
import { exportsOf, LOADING, type RuntimeBundle } from "../protocol.ts";

/** QuickJS's words for a missing name, and ours for a missing import. */
const MISSING = /^'?([^' ]+)'? is not defined$|^There is no export "(.+?)"/;
/** How a refusal of a manifest names the key that is wrong. */
const KEY = /^(?:Its|The name of its) "(\w+)(?:\.([\w-]+))?/i;

/** `files` start with the guest that failed. */
export function explainFault(
  fault: Fault,
  files: readonly SourceFile[],
  runtime: RuntimeBundle,
): Fault {
  const at = ({ file, source }: SourceFile, offset: number) => `${file}:${lineAt(source, offset)}`;
  const own = files.find(({ file }) => fault.place.startsWith(`${file}:`));
  const [, undeclared, unexported] = MISSING.exec(fault.message) ?? [];

  if (own && (undeclared || unexported)) {
    const name = undeclared ?? unexported;
    for (const file of undeclared ? [own] : files) {
      const namespace = findUnsupportedSyntax(file.source).find((each) => each.name === name);
      if (namespace) {
        return { ...fault, message: namespace.message, place: at(file, namespace.from) };
      }
    }
    const stray = findStrayCharacters(own.source)
      .find(({ from, to }) => own.source.slice(from, to) === name);
    if (stray) return { ...fault, message: stray.message };
    const line = undeclared && importLineFor(name, own.source, runtime);
    if (!line) return fault;
    return { ...fault, message: `${fault.message}. If you mean the built-in one, add: ${line}` };
  }

  if (own && fault.message === "not a function") {
    const message = "What is called here is not a function. Check its name, and that it exists.";
    return { ...fault, message };
  }

  const [, key, inner] = KEY.exec(fault.message) ?? [];
  const main = key && fault.hook === LOADING && !fault.place && files.length > 0 && files[0];
  const offset = main ? findKey(main.source, key, inner) : undefined;
  return main && offset !== undefined ? { ...fault, place: at(main, offset) } : fault;
}

function importLineFor(
  name: string,
  source: string,
  { importMap, modules }: RuntimeBundle,
): string | undefined {
  const paths = Object.keys(importMap);
  // Plugins have names such as "floor" and "coins", which anyone's variable may have too.
  const isPlugin = paths.includes(`dino/${name}`) &&
    new RegExp(`(use\\(|requires:[^\\]]{0,200})\\b${name}\\b`).test(source);
  if (isPlugin) return `import ${name} from "dino/${name}";`;
  const owners = paths.filter((path) => exportsOf(modules[importMap[path]]).includes(name))
    .filter((path, _, all) => !all.includes(`${path}/events`));
  const lines = owners.map((path) => `import { ${name} } from "${path}";`);
  return lines.slice(0, 2).join(" or ") || undefined;
}

/** Where the exported plugin has this key, or `inner` within it. */
function findKey(source: string, key: string, inner?: string): number | undefined {
  const tokens = scan(source);
  const start = tokens.findLastIndex(({ text }) => /^(definePlugin|default)$/.test(text));
  let depth = 0;
  const at = tokens.findIndex(({ text }, at) => {
    if (at <= start) return false;
    depth += +(text === "{") - +(text === "}");
    return depth === 1 && text === key && /^[{,]$/.test(tokens[at - 1].text);
  });
  if (at < 0) return;
  return (tokens.slice(at).find(({ text }) => text === inner) ?? tokens[at]).from;
}
