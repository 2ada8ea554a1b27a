/** The manual as web pages, made from the same data as the manual in the app. */

import type { ComponentChild, VNode } from "preact";
import { type App, hashedPath } from "../../build/mod.ts";
import { makeLink } from "../../formats/mod.ts";
import {
  CONTENTS,
  type Manual,
  type Page,
  type Part,
  type Place,
  renderPage,
} from "../../manual/mod.ts";
import { Layout } from "./layout.tsx";
import { at, type Site } from "./site.ts";

interface Chapter {
  readonly page: string;
  readonly title: string;
}

/** Gives a page by its name, or `undefined`. Each is made once, when it is first asked for. */
export function manualPages(): (site: Site, name: string) => VNode | undefined {
  let pages: ReadonlyMap<string, Page | undefined> | undefined;
  const made = new Map<string, VNode>();
  return (site, name) => {
    pages ??= new Map(Object.entries(manualOf(site.app)));
    const page = pages.get(name);
    if (page && !made.has(name)) made.set(name, manualPage(site, name, page, chaptersOf(pages)));
    return made.get(name);
  };
}

function manualOf(app: App): Manual {
  return JSON.parse(new TextDecoder().decode(app.get(hashedPath(app, "docs.json"))));
}

/** The contents, then the pages that they list, in their order. */
function chaptersOf(pages: ReadonlyMap<string, Page | undefined>): Chapter[] {
  const listed = new Set(pages.get(CONTENTS)?.content.flatMap(linkedFrom));
  const chapters = [...listed].map((page) => ({ page, title: pages.get(page)?.title ?? page }));
  return [{ page: CONTENTS, title: "Contents" }, ...chapters];
}

function linkedFrom(part: Part): string[] {
  if (typeof part === "string") return [];
  if ("to" in part) return [part.to.page];
  return Array.isArray(part) ? part.slice(1).flatMap(linkedFrom) : [];
}

function manualPage(site: Site, name: string, page: Page, chapters: Chapter[]): VNode {
  const addressOf = ({ page, anchor }: Place) =>
    at(site, page === CONTENTS ? "docs" : `docs/${page}`) + (anchor ? `#${anchor}` : "");
  const content = renderPage(name, page, {
    link: (place, label) => <a href={addressOf(place)}>{label}</a>,
    offer: (source) => tryIt(site, source),
  });
  const index = chapters.findIndex(({ page }) => page === name);
  const [previous, next] = [chapters[index - 1], chapters[index + 1]];
  return (
    <Layout site={site} title={page.title} section="docs" kind="manual">
      <article class={name === CONTENTS ? "text contents" : "text"}>
        {content}
        <nav class="pager" aria-label="Neighbouring pages">
          {previous && (
            <a class="button" rel="prev" href={addressOf(previous)}>← {previous.title}</a>
          )}
          {next && <a class="button" rel="next" href={addressOf(next)}>{next.title} →</a>}
        </nav>
      </article>
      <nav class="chapters" aria-label="Manual">
        {chapters.map(({ page, title }) => (
          <a
            key={page}
            href={addressOf({ page })}
            aria-current={page === name ? "page" : undefined}
          >
            {title}
          </a>
        ))}
      </nav>
    </Layout>
  );
}

/** The link holds the source, so the arcade opens it as it would a friend's. */
function tryIt(site: Site, source: string): ComponentChild {
  const name = /definePlugin\(\{\s*name: "([\w-]+)"/.exec(source)?.[1] ?? "example";
  const link = makeLink({ guests: [{ file: `${name}.ts`, source }] }, at(site));
  return <a class="button primary" href={link}>Try it in the arcade</a>;
}
