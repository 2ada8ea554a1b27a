/** Markdown as Preact nodes. It touches no DOM, and any HTML in the source comes out as text. */
import type { Token, Tokens } from "marked";
import { type ComponentChild, type ComponentChildren, h } from "preact";
import { highlight } from "./highlight.tsx";
import { isStandard, isWholePlugin, outline, type Place, placeOf } from "./outline.ts";

/** A page with more headings than this opens with a list of them. */
const MANY_HEADINGS = 20;
/** A cell of more words than this needs a wide column, or it would have one word to a line. */
const LABEL_WORDS = 5;

/** What differs from one place that shows the manual to another. */
export interface Setting {
  /** The name of the page, which its links to its own headings lead to. */
  readonly page: string;
  /** Makes a link to somewhere in the manual. */
  link(place: Place, label: ComponentChildren): ComponentChild;
  /** Makes what goes under each example that is a whole plugin. */
  offer(source: string): ComponentChild;
}

export function renderMarkdown(markdown: string, setting: Setting): ComponentChild[] {
  const { tokens, anchors } = outline(markdown);
  const all = (tokens: readonly Token[]) => tokens.map(one);

  function one(token: Token): ComponentChild {
    if (!isStandard(token)) return token.raw;
    switch (token.type) {
      case "space":
      case "def":
        return null;
      case "heading":
        return heading(token);
      case "paragraph":
        return <p>{all(token.tokens)}</p>;
      case "blockquote":
      case "strong":
      case "em":
      case "del":
        return h(token.type, null, all(token.tokens));
      case "br":
      case "hr":
        return h(token.type, null);
      case "list": {
        const items = all(token.items);
        return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
      }
      case "list_item":
        return <li>{all(token.tokens)}</li>;
      case "table":
        return table(token);
      case "code":
        return code(token);
      case "codespan":
        return <code>{token.text}</code>;
      case "link":
        return link(token);
      case "text":
        return token.tokens ? all(token.tokens) : token.text;
      case "escape":
      case "image":
        return token.text;
      default:
        return token.raw;
    }
  }

  function heading(token: Tokens.Heading): ComponentChild {
    const { depth, tokens } = token;
    const title = h(`h${depth}`, { id: anchors.get(token), tabIndex: -1 }, all(tokens));
    return depth === 1 && anchors.size > MANY_HEADINGS ? [title, shortcuts()] : title;
  }

  function shortcuts(): ComponentChild {
    const items = [...anchors].filter(([{ depth }]) => depth > 1).map((
      [{ depth, tokens }, anchor],
    ) => (
      <li key={anchor} data-depth={depth}>
        {setting.link({ page: setting.page, anchor }, all(tokens))}
      </li>
    ));
    return (
      <details class="shortcuts">
        <summary>On this page</summary>
        <ul>{items}</ul>
      </details>
    );
  }

  function link({ href, tokens }: Tokens.Link): ComponentChild {
    const label = all(tokens);
    const place = placeOf(href, setting.page);
    if (place) return setting.link(place, label);
    if (!/^https?:\/\//.test(href)) return label;
    return <a href={href} target="_blank" rel="noreferrer">{label}</a>;
  }

  // Code and tables scroll by themselves, so a keyboard must be able to reach them.
  function code({ text, lang }: Tokens.Code): ComponentChild {
    const typescript = lang === "ts";
    return (
      <div class="listing">
        <pre tabIndex={0}><code>{typescript ? highlight(text) : text}</code></pre>
        {typescript && isWholePlugin(text) && setting.offer(`${text}\n`)}
      </div>
    );
  }

  function table({ header, rows }: Tokens.Table): ComponentChild {
    const cell = ({ header, text, tokens }: Tokens.TableCell) =>
      h(header ? "th" : "td", { class: kindOfCell(text) }, all(tokens));
    const row = (cells: Tokens.TableCell[]) => <tr>{cells.map(cell)}</tr>;
    return (
      <div class="table" tabIndex={0}>
        <table>
          <thead>{row(header)}</thead>
          <tbody>{rows.map(row)}</tbody>
        </table>
      </div>
    );
  }

  return all(tokens);
}

function kindOfCell(text: string): "word" | "prose" | undefined {
  const words = text.split(" ").length;
  if (words === 1) return "word";
  if (words > LABEL_WORDS) return "prose";
}
