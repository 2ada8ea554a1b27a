/** A page of the manual as Preact nodes. It touches no DOM. */
import { type ComponentChild, type ComponentChildren, h } from "preact";
import { highlight } from "./highlight.tsx";
import { headingsOf, isElement, textOf } from "./headings.ts";
import {
  type Element,
  isWholePlugin,
  type Listing,
  type Page,
  type Part,
  type Place,
  type Table,
} from "./page.ts";

/** What differs from one place that shows the manual to another. */
export interface Setting {
  /** Makes a link to somewhere in the manual. */
  link(place: Place, label: ComponentChildren): ComponentChild;
  /** Makes what goes under each example that is a whole plugin. */
  offer(source: string): ComponentChild;
}

/** A page with more headings than this opens with a list of them. */
const MANY_HEADINGS = 20;
/** A cell of more words than this needs a wide column, or it would have one word to a line. */
const LABEL_WORDS = 5;

/** `name` is the page's own, for its links to itself. */
export function renderPage(name: string, page: Page, setting: Setting): ComponentChild[] {
  const headings = headingsOf(page);

  function render(part: Part): ComponentChild {
    if (typeof part === "string") {
      return part.split("`").map((text, index) => index % 2 ? h("code", null, text) : text);
    }
    if (isElement(part)) return element(part);
    if ("to" in part) return setting.link(part.to, part.label.map(render));
    if ("href" in part) {
      return <a href={part.href} target="_blank" rel="noreferrer">{part.label.map(render)}</a>;
    }
    if ("code" in part) return listing(part);
    if ("rows" in part) return table(part);
    if ("items" in part) return <ol start={part.start}>{part.items.map(render)}</ol>;
    return "src" in part ? <img src={part.src} alt={part.alt} /> : part.verbatim;
  }

  function element(part: Element): ComponentChild {
    const [tag, ...children] = part;
    const heading = headings.get(part);
    const attributes = heading ? { tabIndex: -1, id: heading.anchor } : null;
    const node = h(tag, attributes, ...children.map(render));
    return heading?.depth === 1 && headings.size > MANY_HEADINGS ? [node, shortcuts()] : node;
  }

  function shortcuts(): ComponentChild {
    return (
      <details class="shortcuts">
        <summary>On this page</summary>
        <ul>
          {[...headings.values()].filter(({ depth }) => depth > 1).map((
            { depth, anchor, label },
          ) => (
            <li key={anchor} data-depth={depth}>
              {setting.link({ page: name, anchor }, label.map(render))}
            </li>
          ))}
        </ul>
      </details>
    );
  }

  // A table scrolls by itself, so a keyboard must be able to reach it.
  function table({ rows: [header, ...rows] }: Table): ComponentChild {
    const row = (tag: string, cells: readonly Part[]) =>
      h("tr", null, ...cells.map((cell) => h(tag, { class: kindOfCell(cell) }, render(cell))));
    return (
      <div class="table" tabIndex={0}>
        <table>
          <thead>{row("th", header)}</thead>
          <tbody>{rows.map((cells) => row("td", cells))}</tbody>
        </table>
      </div>
    );
  }

  // Code scrolls by itself, so a keyboard must be able to reach it.
  function listing({ code, language }: Listing): ComponentChild {
    const typescript = language === "ts";
    return (
      <div class="listing">
        <pre tabIndex={0}><code>{typescript ? highlight(code) : code}</code></pre>
        {typescript && isWholePlugin(code) && setting.offer(`${code}\n`)}
      </div>
    );
  }

  return page.content.map(render);
}

function kindOfCell(cell: Part): "word" | "prose" | undefined {
  const words = textOf(cell).split(" ").length;
  if (words === 1) return "word";
  if (words > LABEL_WORDS) return "prose";
}
