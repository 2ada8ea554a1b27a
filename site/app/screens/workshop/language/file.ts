/** A plugin's source, with all that is known around it. */
import type { SyntaxNode } from "@lezer/common";
import type { Member, Shape } from "../../../../manual/mod.ts";
import { declarationsAround } from "./syntax.ts";

export interface File {
  readonly text: string;
  readonly top: SyntaxNode;
  /** The paths that it can import. */
  readonly paths: readonly string[];
  module(path: string): Shape | undefined;
  /** Whether an untyped `game` or `pen` is typed by its name: right for completion, too loose for errors. */
  readonly guesses: boolean;
  /** The declarations that are being followed, so that `const a = a` ends. */
  readonly following: Set<number>;
}

export function textOf(file: File, node: SyntaxNode | null | undefined): string {
  return node ? file.text.slice(node.from, node.to) : "";
}

/** A name, or a string without its quotes. */
export function wordOf(file: File, node: SyntaxNode | null | undefined): string {
  return textOf(file, node).replace(/^["']|["']$/g, "");
}

export function findDeclaration(file: File, use: SyntaxNode, name = textOf(file, use)) {
  for (const node of declarationsAround(use)) if (textOf(file, node) === name) return node;
}

/** The path that the import statement around a node names. */
export function importPathOf(file: File, node: SyntaxNode): string {
  const statement = node.parent?.name === "ImportGroup" ? node.parent.parent : node.parent;
  return wordOf(file, statement?.getChild("String"));
}

/** A member that the file itself declares. Its type is worked out only when it is asked for. */
export function ownMember(name: string, infer: () => Shape | undefined, doc?: string): Member {
  return {
    name,
    kind: "property",
    signature: "",
    doc,
    get type() {
      return infer();
    },
  };
}
