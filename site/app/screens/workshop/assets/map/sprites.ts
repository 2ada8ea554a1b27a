/** Finds the project's sprites that a tile can look like, and brings one within the tiles' reach. */
import type { SyntaxNode } from "@lezer/common";
import { addImport, type Edit, editOf, freeName } from "../edits.ts";
import type { Picture } from "../grid/mod.ts";
import {
  constantsOf,
  follow,
  importsOf,
  type Module,
  namedImportsOf,
  namespacesOf,
  textOf,
  type Value,
} from "../literal.ts";
import { lookOf } from "./source.ts";

export interface ProjectSprite {
  readonly name: string;
  readonly picture: Picture;
  readonly value: Value;
}

/** A file that imports the tiles' file runs after it, so its sprites would not exist yet. */
export function spritesFor(tiles: Value, files: readonly string[]): ProjectSprite[] {
  const home = follow(tiles).module;
  const others = files.flatMap((file) => home.open(`./${file}`) ?? [])
    .filter((module) => !leadsTo(module, home.file));
  return [home, ...others].flatMap((module) =>
    [...constantsOf(module)].flatMap(([name, value]) => {
      const picture = lookOf(value);
      return typeof picture === "object" ? { name, picture, value } : [];
    })
  );
}

function leadsTo(module: Module, file: string, seen = new Set<string>()): boolean {
  if (module.file === file) return true;
  if (seen.has(module.file)) return false;
  seen.add(module.file);
  return importsOf(module).flatMap(({ path }) => module.open(path) ?? [])
    .some((next) => leadsTo(next, file, seen));
}

/** What the tiles call a sprite, and the edits without which they could not. */
export function reach(
  tiles: Value,
  { name, value }: ProjectSprite,
): { code: string; edits: Edit[] } {
  const { module: home, node } = follow(tiles);
  const { module } = value;
  const statement = statementOf(value.node);
  if (module.file === home.file) {
    return { code: name, edits: hoist(home, statement, statementOf(node)) };
  }

  const path = `./${module.file}`;
  const imported = namedImportsOf(home).find((each) => each.path === path && each.name === name);
  if (imported) return { code: imported.local, edits: [] };
  const edits = statement.name === "ExportDeclaration"
    ? []
    : [editOf(module, statement.from, statement.from, "export ")];
  const namespace = [...namespacesOf(home)].find(([, other]) => other.file === module.file);
  if (namespace) return { code: `${namespace[0]}.${name}`, edits };
  const code = freeName(home, name);
  const specifier = code === name ? name : `${name} as ${code}`;
  return { code, edits: [...edits, ...addImport(home, specifier, path)] };
}

function statementOf(node: SyntaxNode): SyntaxNode {
  return node.parent?.parent ? statementOf(node.parent) : node;
}

/** A `const` cannot be used above its line, so it moves up, with those that it names. */
function hoist(module: Module, first: SyntaxNode, target: SyntaxNode): Edit[] {
  const constants = constantsOf(module);
  const moving = new Map<number, SyntaxNode>();
  function add(statement: SyntaxNode): void {
    if (statement.from <= target.from || moving.has(statement.from)) return;
    moving.set(statement.from, statement);
    statement.cursor().iterate(({ name, node }) => {
      const isName = name === "VariableName" || name === "PropertyDefinition" && !node.nextSibling;
      const named = isName && constants.get(textOf({ module, node }));
      if (named) add(statementOf(named.node));
    });
  }
  add(first);

  const { text } = module;
  const at = linesOf(module, target).from;
  return [...moving.values()].sort((a, b) => a.from - b.from).flatMap((statement) => {
    const { from, to } = linesOf(module, statement);
    return [
      editOf(module, at, at, `${text.slice(from, to)}\n\n`),
      editOf(module, text.slice(0, from).trimEnd().length, to, ""),
    ];
  });
}

/** A statement, with the comments right above it and the one after it on its line. */
function linesOf({ text }: Module, statement: SyntaxNode): { from: number; to: number } {
  let { from } = statement;
  for (
    let above = statement.prevSibling;
    above?.name.endsWith("Comment");
    above = above.prevSibling
  ) {
    const startsLine = above.from === 0 || text[above.from - 1] === "\n";
    if (!startsLine || text.slice(above.to, from) !== "\n") break;
    from = above.from;
  }
  const comment = /^[ \t]*\/\/.*/.exec(text.slice(statement.to))?.[0] ?? "";
  return { from, to: statement.to + comment.length };
}
