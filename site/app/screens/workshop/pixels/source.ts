/** Reads a picture out of a `defineSprite` call without running it, and writes it back in place. */

import { syntaxTree } from "@codemirror/language";
import type { ChangeSpec, EditorState } from "@codemirror/state";
import type { SyntaxNode } from "@lezer/common";
import { defineSprite } from "../../../../../core/frame/mod.ts";
import type { Picture } from "./picture.ts";

export interface SpriteInSource {
  picture: Picture;
  /** What makes the source show `edited`, which has the same frames and may have more colours. */
  changesFor(edited: Picture): ChangeSpec[];
}

const textOf = (state: EditorState, { from, to }: SyntaxNode) => state.sliceDoc(from, to);

/** The object given to the `defineSprite` call that the caret is in. */
export function spriteAtCaret(state: EditorState): SyntaxNode | undefined {
  let node: SyntaxNode | null = syntaxTree(state).resolveInner(state.selection.main.head, -1);
  for (; node; node = node.parent) {
    const callee = node.name === "CallExpression" && node.firstChild;
    if (callee && textOf(state, callee) === "defineSprite") {
      return node.getChild("ArgList")?.getChild("ObjectExpression") ?? undefined;
    }
  }
}

/** Follows the name of a top-level constant to its value, as sprites often share a palette. */
function resolve(state: EditorState, node: SyntaxNode): SyntaxNode {
  if (node.name !== "VariableName" && node.name !== "PropertyDefinition") return node;
  const top = syntaxTree(state).topNode;
  const definition = [top, ...top.getChildren("ExportDeclaration")]
    .flatMap((scope) => scope.getChildren("VariableDeclaration"))
    .flatMap((declaration) => declaration.getChildren("VariableDefinition"))
    .find((name) => textOf(state, name) === textOf(state, node));
  let value = definition?.nextSibling;
  while (value?.name === "TypeAnnotation" || value?.name === "Equals") value = value.nextSibling;
  return value ?? node;
}

function propertiesOf(state: EditorState, object: SyntaxNode): Map<string, SyntaxNode> {
  const properties = new Map<string, SyntaxNode>();
  for (const { firstChild: key, lastChild: value } of object.getChildren("Property")) {
    if (!key || !value) continue;
    if (key.name === "Spread") throw notPlain(state, object);
    const name = key.name === "String" ? textOf(state, key).slice(1, -1) : textOf(state, key);
    properties.set(name, resolve(state, value));
  }
  return properties;
}

function notPlain(state: EditorState, { from }: SyntaxNode): Error {
  return new Error(
    `Cannot draw on this sprite: line ${state.doc.lineAt(from).number} works part of it out ` +
      "in code. Write its palette and pixels as plain text.",
  );
}

function stringAt(state: EditorState, node: SyntaxNode): string {
  const text = textOf(state, node).slice(1, -1).replaceAll("\\n", "\n");
  const isString = node.name === "String" || node.name === "TemplateString";
  if (!isString || /\\|\$\{/.test(text)) throw notPlain(state, node);
  return text;
}

function itemsOf(state: EditorState, array: SyntaxNode): SyntaxNode[] {
  const items = [];
  for (let item = array.firstChild; item; item = item.nextSibling) {
    if (!/^[[\],]$|Comment$/.test(item.name)) items.push(resolve(state, item));
  }
  return items;
}

/** Throws, in words for the author, if the map is malformed or is not written out in full. */
export function readSprite(state: EditorState, sprite: SyntaxNode): SpriteInSource {
  const properties = propertiesOf(state, sprite);
  const [colours, pixels] = [properties.get("palette"), properties.get("pixels")];
  if (!colours || !pixels) {
    throw new Error("Cannot draw on this sprite: it needs both a palette and pixels.");
  }
  if (colours.name !== "ObjectExpression") throw notPlain(state, colours);

  const palette = Object.fromEntries(
    [...propertiesOf(state, colours)].map(([letter, value]) => [letter, stringAt(state, value)]),
  );
  const maps = pixels.name === "ArrayExpression" ? itemsOf(state, pixels) : [pixels];
  const checked = defineSprite({ palette, pixels: maps.map((map) => stringAt(state, map)) });
  const frames = checked.pixels.map((map) => map.split("\n"));

  return {
    picture: { palette, frames },
    changesFor(edited) {
      // Frames that name one constant are one piece of text, which can be written only once.
      const rewrites = new Map<number, ChangeSpec>();
      edited.frames.forEach((rows, frame) => {
        if (rows.join("\n") === checked.pixels[frame]) return;
        rewrites.set(maps[frame].from, rewriteMap(state, maps[frame], rows));
      });
      const added = Object.entries(edited.palette).filter(([letter]) => !(letter in palette));
      return [...rewrites.values(), extendPalette(state, colours, added)];
    },
  };
}

function rewriteMap(state: EditorState, map: SyntaxNode, rows: readonly string[]): ChangeSpec {
  const [from, to] = [map.from + 1, map.to - 1];
  if (map.name === "String") return { from, to, insert: rows.join("\\n") };
  const old = state.sliceDoc(from, to);
  const lineBreak = /\n[ \t]*(?=\S)/.exec(old)?.[0] ?? lineBreakBefore(state, map) + "  ";
  return {
    from: to - old.trimStart().length,
    to: from + old.trimEnd().length,
    insert: rows.join(lineBreak),
  };
}

function extendPalette(state: EditorState, object: SyntaxNode, added: string[][]): ChangeSpec {
  const entries = added.map(([letter, colour]) => `${letter}: ${JSON.stringify(colour)}`);
  const last = object.getChildren("Property").at(-1);
  if (!last) return { from: object.from + 1, insert: entries.join(", ") };
  const gap = textOf(state, object).includes("\n") ? lineBreakBefore(state, last) : " ";
  return { from: last.to, insert: entries.map((entry) => `,${gap}${entry}`).join("") };
}

/** A line feed, and the indentation of the line on which `node` starts. */
function lineBreakBefore(state: EditorState, node: SyntaxNode): string {
  const { text } = state.doc.lineAt(node.from);
  return "\n" + text.slice(0, text.search(/\S/));
}
