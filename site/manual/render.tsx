/** A page of the manual as Preact nodes. It touches no DOM. */
import { type ComponentChild, type ComponentChildren, h } from "preact";
import { highlight } from "./highlight.tsx";
import { isWholePlugin, type Listing, type Page, type Part, type Place } from "./page.ts";

/** What differs from one place that shows the manual to another. */
export interface Setting {
  /** Makes a link to somewhere in the manual. */
  link(place: Place, label: ComponentChildren): ComponentChild;
  /** Makes what goes under each example that is a whole plugin. */
  offer(source: string): ComponentChild;
}

export function renderPage({ content }: Page, setting: Setting): ComponentChild[] {
  function render(part: Part): ComponentChild {
    if (typeof part === "string") return part;
    if ("to" in part) return setting.link(part.to, part.label.map(render));
    if ("code" in part) return listing(part);
    const [tag, attributes, ...children] = part;
    return h(tag, attributes, ...children.map(render));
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

  return content.map(render);
}
