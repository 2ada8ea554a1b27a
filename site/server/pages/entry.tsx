/** A plugin's own page, where its short link leads. */

import type { ComponentChildren, VNode } from "preact";
import { QrCode } from "../../components/mod.ts";
import { type Entry, type Listing, THUMBNAIL } from "../../gallery/mod.ts";
import { Layout } from "./layout.tsx";
import { Author, count, entryPath, gameOf, headline, thumbnailPath } from "./listing.tsx";
import { ReportForm } from "./report.tsx";
import { at, type ServedSite, type Site } from "./site.ts";
import { Sources } from "./sources.tsx";

const DATES = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

export function entryPage(site: ServedSite, entry: Entry): VNode {
  const { description, remixOf, newer } = entry;
  const title = headline(entry);
  const link = site.home + entryPath(entry);
  const play = at(site, `${entryPath(entry)}/play`);
  const imageAlt = `A frame of ${title}`;
  return (
    <Layout
      site={site}
      title={title}
      description={description || "A plugin for Dino Arcade. It plays in your browser."}
      preview={{ url: link, image: site.home + thumbnailPath(entry), imageAlt }}
      section="gallery"
      kind="entry"
    >
      <div class="hero">
        <a class="poster" href={play} rel="nofollow" tabIndex={-1} aria-hidden="true">
          <img
            class="picture"
            src={at(site, thumbnailPath(entry))}
            alt={imageAlt}
            width={THUMBNAIL.w}
            height={THUMBNAIL.h}
          />
        </a>
        <div>
          <h1 dir="auto">{title}</h1>
          <Facts site={site} listing={entry} />
          {description && <p class="lead" dir="auto">{description}</p>}
          {remixOf && <Relative site={site} listing={remixOf}>Remixed from</Relative>}
          {newer && <Relative site={site} listing={newer}>There is a newer version:</Relative>}
          <p class="buttons">
            <a class="button primary large" href={play} rel="nofollow">Play</a>
          </p>
          <p class="faint">
            It runs in a <a href={at(site, "docs/sandbox")}>sandbox</a>, with nothing to install.
          </p>
        </div>
      </div>
      <Sources guests={entry.parcel.guests} />
      <div class="beside">
        <section class="panel share">
          <h2>Pass it on</h2>
          <QrCode text={link} />
          <input type="url" value={link} readOnly aria-label="Its link" />
        </section>
        <details class="report">
          <summary>Report this plugin</summary>
          <ReportForm site={site} listing={entry} />
        </details>
      </div>
    </Layout>
  );
}

function Facts({ site, listing }: { site: Site; listing: Listing }) {
  const { game, author, plays, publishedAt } = listing;
  return (
    <p class="facts">
      <a class="tag" href={at(site, `gallery?${new URLSearchParams({ game })}`)}>
        {gameOf(listing)}
      </a>
      {author && <Author name={author} />}
      <time dateTime={publishedAt}>{DATES.format(new Date(publishedAt))}</time>
      {plays > 0 && <span>{count(plays, "play")}</span>}
    </p>
  );
}

function Relative(props: { site: Site; listing: Listing; children: ComponentChildren }) {
  const { site, listing, children } = props;
  return (
    <p class="relative">
      {children}{" "}
      <a href={at(site, entryPath(listing))}>
        <bdi>{headline(listing)}</bdi>
      </a>
    </p>
  );
}
