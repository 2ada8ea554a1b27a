/** What a page of the manual is made of, and where its links lead. */
import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import type { Place } from "../../manual/mod.ts";

export interface Outline {
  readonly tokens: readonly Token[];
  /** The anchor of each heading. They are GitHub's, so the same links work in the repository. */
  readonly anchors: ReadonlyMap<Tokens.Heading, string>;
}

export function outline(markdown: string): Outline {
  const tokens = Lexer.lex(markdown);
  const anchors = new Map<Tokens.Heading, string>();
  const uses = new Map<string, number>();
  for (const token of tokens) {
    if (!isStandard(token) || token.type !== "heading") continue;
    const slug = wordsOf(token).toLowerCase().replace(/[^\p{L}\p{N}_ -]/gu, "").replace(/ /g, "-");
    const earlier = uses.get(slug) ?? 0;
    uses.set(slug, earlier + 1);
    anchors.set(token, earlier ? `${slug}-${earlier}` : slug);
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
