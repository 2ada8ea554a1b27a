/** Finds words that would be shown without going through `t`. */

import ts from "typescript";
import { nodesOf, placeOf } from "./sources.ts";

/** Attributes and fields whose value is shown, or read aloud. */
const SHOWN = /^(label|aria-label|title|placeholder|alt|help|heading|text|textContent|ariaLabel)$/;
/** Elements whose text is code, or a key's name. */
const CODE = /^(code|kbd|pre)$/;
const WORD = /[A-Za-z]{2}/;

export function untranslated(source: ts.SourceFile): string[] {
  return nodesOf(source)
    .filter((node) => WORD.test(wordsOf(node)) && isShown(node))
    .map((node) => `${placeOf(node)}: ${wordsOf(node).trim()}`);
}

function wordsOf(node: ts.Node): string {
  if (ts.isTemplateExpression(node)) {
    return [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text)
      .join("…");
  }
  return ts.isJsxText(node) || ts.isStringLiteralLike(node) ? node.text : "";
}

function isShown(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isJsxElement(parent)) return !ts.findAncestor(parent, isVerbatim);
  if (ts.isJsxAttribute(parent) || ts.isPropertyAssignment(parent)) {
    return node === parent.initializer && SHOWN.test(parent.name.getText());
  }
  if (ts.isConditionalExpression(parent)) return node !== parent.condition && isShown(parent);
  if (ts.isBinaryExpression(parent)) {
    const { left, operatorToken } = parent;
    const operator = operatorToken.getText();
    if (operator === "=") return ts.isPropertyAccessExpression(left) && SHOWN.test(left.name.text);
    return ["&&", "||", "??", "+"].includes(operator) && isShown(parent);
  }
  if (ts.isJsxExpression(parent) || ts.isParenthesizedExpression(parent)) return isShown(parent);
  return ts.isJsxFragment(parent);
}

/** Code, or an element that says that it is in English. */
function isVerbatim(node: ts.Node): boolean {
  if (!ts.isJsxElement(node)) return false;
  const { tagName, attributes } = node.openingElement;
  return CODE.test(tagName.getText()) ||
    attributes.properties.some((each) => each.getText() === 'lang="en"');
}
