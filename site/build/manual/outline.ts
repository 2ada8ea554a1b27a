/** What a page of the manual is made of, and where its links lead. */
import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { createAnchors, type Place } from "../../manual/mod.ts";

export interface Outline {
  readonly tokens: readonly Token[];
  /** The anchor of each heading. */
  readonly anchors: ReadonlyMap<Tokens.Heading, string>;
}

export function outline(markdown: string): Outline {
  const tokens = Lexer.lex(markdown);
  const anchors = new Map<Tokens.Heading, string>();
  const anchorFor = createAnchors();
  for (const token of tokens) {
    if (isStandard(token) && token.type === "heading") {
      anchors.set(token, anchorFor(wordsOf(token)));
    }
  }
  return { tokens, anchors };
}

/** Where a link on the page `from` leads, or `undefined` if that is outside the manual. */
export function placeOf(href: string, from: string): Place | undefined {
  const match = /^(?:(?:\.\/)?([\w-]+)\.md)?(?:#(.+))?$/.exec(href);
  return match ? { page: match[1] ?? from, anchor: match[2] } : undefined;
}

/** Only an extension makes any other kind of token, and the manual uses none. */
export function isStandard(token: Token): token is MarkedToken {
  return !("childTokens" in token);
}

export function wordsOf(token: Token): string {
  if ("tokens" in token && token.tokens) return token.tokens.map(wordsOf).join("");
  return "text" in token ? token.text : "";
}
