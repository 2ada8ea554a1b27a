/** Markdown as a page of the manual. Any HTML in the source comes out as text. */

import type { Token, Tokens } from "marked";
import type { Page, Part } from "../../manual/mod.ts";
import { isStandard, outline, placeOf, wordsOf } from "./outline.ts";

/** A link to a page that the manual lacks is left as its words. */
export function parsePage(
  name: string,
  markdown: string,
  urlOf: (picture: string) => string,
  hasPage: (name: string) => boolean = () => true,
): Page {
  const { tokens, anchors } = outline(markdown);
  const all = (tokens: readonly Token[]): Part[] => joinStrings(tokens.flatMap(partsOf));

  function partsOf(token: Token): Part[] {
    if (!isStandard(token)) return [plain(token.raw)];
    switch (token.type) {
      case "space":
      case "def":
        return [];
      case "heading":
        return [[`h${token.depth}`, ...all(token.tokens)]];
      case "paragraph":
        return [["p", ...all(token.tokens)]];
      case "blockquote":
      case "strong":
      case "em":
      case "del":
        return [[token.type, ...all(token.tokens)]];
      case "br":
      case "hr":
        return [[token.type]];
      case "list":
        if (!token.ordered) return [["ul", ...all(token.items)]];
        return [{ start: Number(token.start), items: all(token.items) }];
      case "list_item":
        return [["li", ...all(token.tokens)]];
      case "table":
        return [{ rows: [token.header, ...token.rows].map((row) => row.map(cell)) }];
      case "code":
        return [{ code: token.text, language: token.lang }];
      case "codespan":
        return [token.text.includes("`") ? ["code", plain(token.text)] : `\`${token.text}\``];
      case "link":
        return link(token);
      case "image":
        return [{ src: urlOf(token.href), alt: token.text }];
      case "text":
        return token.tokens ? all(token.tokens) : [plain(token.text.replaceAll("\n", " "))];
      case "escape":
        return [plain(token.text)];
      default:
        return [plain(token.raw)];
    }
  }

  function link({ href, tokens }: Tokens.Link): Part[] {
    const label = all(tokens);
    const to = placeOf(href, name);
    if (to) return hasPage(to.page) ? [{ to, label }] : label;
    return /^https?:\/\//.test(href) ? [{ href, label }] : label;
  }

  function cell({ tokens }: Tokens.TableCell): Part {
    const parts = all(tokens);
    return parts.length === 1 ? parts[0] : ["span", ...parts];
  }

  const [first] = anchors.keys();
  return { title: first ? wordsOf(first) : name, content: all(tokens) };
}

function plain(text: string): Part {
  return text.includes("`") ? { verbatim: text } : text;
}

function joinStrings(parts: readonly Part[]): Part[] {
  const joined: Part[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (typeof part === "string" && typeof last === "string") joined.splice(-1, 1, last + part);
    else joined.push(part);
  }
  return joined;
}
