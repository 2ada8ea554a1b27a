/** The inside of the manual's dialog: one page at a time, and the way back through them. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CONTENTS, type Manual, type Page, type Place, renderPage } from "../../../manual/mod.ts";

/** A place that has been read, and how far down it was left, in CSS pixels. */
export interface Visit extends Place {
  scrollTop?: number;
}

interface Props {
  pages: Manual;
  /** The way here, oldest first, and never empty. The reader keeps it up to date. */
  trail: Visit[];
  openInWorkshop(source: string): void;
  close(): void;
}

export function Reader({ pages, trail, openInWorkshop, close }: Props) {
  const [visit, setVisit] = useState(trail[trail.length - 1]);
  const article = useRef<HTMLElement>(null);

  function leave() {
    visit.scrollTop = article.current?.scrollTop;
  }
  function go(place: Place) {
    leave();
    trail.push({ ...place });
    setVisit(trail[trail.length - 1]);
  }
  function back() {
    trail.pop();
    setVisit(trail[trail.length - 1]);
  }

  useLayoutEffect(() => {
    // On the first render the dialog is not yet open, so nothing can scroll or take the focus.
    queueMicrotask(() => article.current && arrive(article.current, visit));
  }, [visit]);

  const { page } = visit;
  const content = renderPage(pages[page] ?? notFound(page), {
    link(place, label) {
      // The address belongs to the Workshop, which would close if it changed.
      const follow = (event: Event) => {
        event.preventDefault();
        go(place);
      };
      return <a href={location.href} onClick={follow}>{label}</a>;
    },
    offer(source) {
      const open = () => {
        leave();
        close();
        openInWorkshop(source);
      };
      return (
        <button type="button" class="button primary" onClick={open}>Open in the Workshop</button>
      );
    },
  });

  return (
    <>
      <div class="manual-bar">
        <button type="button" class="button" disabled={trail.length < 2} onClick={back}>
          Back
        </button>
        <button
          type="button"
          class="button"
          disabled={page === CONTENTS}
          onClick={() => go({ page: CONTENTS })}
        >
          Contents
        </button>
        <button type="button" class="button" onClick={close}>Done</button>
      </div>
      <article key={page} ref={article} class="manual-page" tabIndex={0} onScroll={leave}>
        {content}
      </article>
    </>
  );
}

function notFound(name: string): Page {
  const title = "Not found";
  return {
    title,
    content: [["h1", { tabIndex: -1 }, title], ["p", null, `There is no page "${name}".`]],
  };
}

/** Shows the part of the page that a visit is for, and starts a screen reader there. */
function arrive(article: HTMLElement, { anchor, scrollTop }: Visit): void {
  const heading = article.querySelector<HTMLElement>(anchor ? `#${CSS.escape(anchor)}` : "h1");
  heading?.focus({ preventScroll: true });
  article.scrollTop = scrollTop ?? (anchor && heading ? heading.offsetTop : 0);
}
