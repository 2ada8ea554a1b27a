/** Markdown as a page of the manual. Any HTML in the source comes out as text. */

import type { Token, Tokens } from "marked";
import type { Page, Part } from "../../manual/mod.ts";
import { isStandard, outline, placeOf, wordsOf } from "./outline.ts";

/** A page with more headings than this opens with a list of them. */
const MANY_HEADINGS = 20;
/** A cell of more words than this needs a wide column, or it would have one word to a line. */
const LABEL_WORDS = 5;

/** A link to a page that the manual lacks is left as its words. */
export function parsePage(
  name: string,
  markdown: string,
  urlOf: (picture: string) => string,
  hasPage: (name: string) => boolean = () => true,
): Page {
  const { tokens, anchors } = outline(markdown);
  const all = (tokens: readonly Token[]): Part[] => tokens.flatMap(partsOf);

  function partsOf(token: Token): Part[] {
    if (!isStandard(token)) return [token.raw];
    switch (token.type) {
      case "space":
      case "def":
        return [];
      case "heading":
        return heading(token);
      case "paragraph":
        return [["p", null, ...all(token.tokens)]];
      case "blockquote":
      case "strong":
      case "em":
      case "del":
        return [[token.type, null, ...all(token.tokens)]];
      case "br":
      case "hr":
        return [[token.type, null]];
      case "list":
        if (!token.ordered) return [["ul", null, ...all(token.items)]];
        return [["ol", { start: Number(token.start) }, ...all(token.items)]];
      case "list_item":
        return [["li", null, ...all(token.tokens)]];
      case "table":
        return [table(token)];
      case "code":
        return [{ code: token.text, language: token.lang }];
      case "codespan":
        return [["code", null, token.text]];
      case "link":
        return link(token);
      case "image":
        return [["img", { src: urlOf(token.href), alt: token.text }]];
      case "text":
        return token.tokens ? all(token.tokens) : [token.text.replaceAll("\n", " ")];
      case "escape":
        return [token.text];
      default:
        return [token.raw];
    }
  }

  function heading(token: Tokens.Heading): Part[] {
    const { depth, tokens } = token;
    const title: Part = [`h${depth}`, { tabIndex: -1, id: anchors.get(token) }, ...all(tokens)];
    return depth === 1 && anchors.size > MANY_HEADINGS ? [title, shortcuts()] : [title];
  }

  function shortcuts(): Part {
    const items = [...anchors].filter(([{ depth }]) => depth > 1).map(([heading, anchor]): Part => {
      const link = { to: { page: name, anchor }, label: all(heading.tokens) };
      return ["li", { "data-depth": heading.depth }, link];
    });
    const summary: Part = ["summary", null, "On this page"];
    return ["details", { class: "shortcuts" }, summary, ["ul", null, ...items]];
  }

  function link({ href, tokens }: Tokens.Link): Part[] {
    const label = all(tokens);
    const to = placeOf(href, name);
    if (to) return hasPage(to.page) ? [{ to, label }] : label;
    if (!/^https?:\/\//.test(href)) return label;
    return [["a", { href, target: "_blank", rel: "noreferrer" }, ...label]];
  }

  // A table scrolls by itself, so a keyboard must be able to reach it.
  function table({ header, rows }: Tokens.Table): Part {
    const cell = ({ header, text, tokens }: Tokens.TableCell): Part => {
      return [header ? "th" : "td", { class: kindOfCell(text) }, ...all(tokens)];
    };
    const row = (cells: Tokens.TableCell[]): Part => ["tr", null, ...cells.map(cell)];
    const head: Part = ["thead", null, row(header)];
    const body: Part = ["tbody", null, ...rows.map(row)];
    return ["div", { class: "table", tabIndex: 0 }, ["table", null, head, body]];
  }

  const [first] = anchors.keys();
  return { title: first ? wordsOf(first) : name, content: all(tokens) };
}

function kindOfCell(text: string): "word" | "prose" | undefined {
  const words = text.split(" ").length;
  if (words === 1) return "word";
  if (words > LABEL_WORDS) return "prose";
}
