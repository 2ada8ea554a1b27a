/** One page of the manual. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../languages/mod.ts";
import { CONTENTS, type Manual, type Page, type Place, renderPage } from "../../../manual/mod.ts";
import { Button, Frame } from "../../ui/mod.ts";

/** A place that has been read, and how far down it was left, in CSS pixels. */
export interface Visit extends Place {
  scrollTop?: number;
  /** The words of what a search found under the heading. */
  passage?: string;
}

interface Props {
  pages: Manual;
  /** The reader keeps its `scrollTop` up to date. */
  visit: Visit;
  go(place: Place): void;
  tryExample(source: string): void;
  onSearch(): void;
  onBack?(): void;
  onClose(): void;
}

export function Reader({ pages, visit, go, tryExample, onSearch, onBack, onClose }: Props) {
  const article = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const body = article.current?.closest(".frame-body");
    if (!body) return;
    body.addEventListener("scroll", () => visit.scrollTop = body.scrollTop);
    // The dialog is not yet open, so nothing can scroll or take the focus.
    queueMicrotask(() => arrive(body, visit));
  }, [visit]);

  const { page } = visit;
  const content = renderPage(page, pages[page] ?? notFound(page), {
    link(place, label) {
      // A page has no address of its own.
      function follow(event: Event): void {
        event.preventDefault();
        go(place);
      }
      return <a href={location.href} onClick={follow}>{label}</a>;
    },
    offer: (source) => (
      <Button icon="pencil" onPress={() => tryExample(source)}>{t("Open in the Workshop")}</Button>
    ),
  });
  const contents = page !== CONTENTS && (
    <Button
      icon="book"
      label={t("Contents")}
      onPress={() => go({ page: CONTENTS })}
    />
  );
  const search = <Button icon="search" label={t("Search the manual")} onPress={onSearch} />;
  return (
    <Frame title={t("Manual")} actions={<>{search}{contents}</>} {...{ onBack, onClose }}>
      <article ref={article} class="manual-page" lang="en">{content}</article>
    </Frame>
  );
}

function notFound(name: string): Page {
  const title = "Not found";
  return {
    title,
    content: [["h1", title], ["p", { verbatim: `There is no page "${name}".` }]],
  };
}

/** Shows the part of the page that a visit is for, and starts a screen reader there. */
function arrive(body: Element, { anchor, scrollTop, passage }: Visit): void {
  const heading = body.querySelector<HTMLElement>(anchor ? `#${CSS.escape(anchor)}` : "h1");
  heading?.focus({ preventScroll: true });
  body.scrollTop = scrollTop ?? (anchor && heading ? heading.offsetTop : 0);
  const found = heading && passage ? passageAfter(heading, passage) : undefined;
  found?.classList.add("found");
  if (scrollTop === undefined) found?.scrollIntoView({ block: "nearest" });
}

function passageAfter(heading: Element, passage: string): Element | undefined {
  // A row's cells have no spaces between them.
  const squeezed = (text: string | null) => text?.replace(/\s/g, "");
  for (let block = heading.nextElementSibling; block; block = block.nextElementSibling) {
    const found = [block, ...block.querySelectorAll("li, tr, pre")]
      .findLast(({ textContent }) => squeezed(textContent) === squeezed(passage));
    if (found) return found;
  }
}
