/** The source of the site, as TypeScript's parser reads it. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { filesUnder } from "../../../site/build/folder.ts";
import { ROOT } from "../../scratch.ts";

export function parse(path: string, text: string): ts.SourceFile {
  return ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
}

export function siteSources(): ts.SourceFile[] {
  return filesUnder(join(ROOT, "site"))
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => parse(`site/${path}`, readFileSync(join(ROOT, "site", path), "utf8")));
}

export function nodesOf(root: ts.Node): ts.Node[] {
  const nodes = [root];
  for (const node of nodes) node.forEachChild((child) => void nodes.push(child));
  return nodes;
}

/** Such as `site/app/home.tsx:12`. */
export function placeOf(node: ts.Node): string {
  const file = node.getSourceFile();
  return `${file.fileName}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
}

export function isMessageCall(node: ts.Node): node is ts.CallExpression {
  return ts.isCallExpression(node) && ts.isIdentifier(node.expression) &&
    ["t", "rich"].includes(node.expression.text);
}
