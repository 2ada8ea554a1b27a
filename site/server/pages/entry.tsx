/** A plugin's own page, where its short link leads. */

import type { ComponentChildren, VNode } from "preact";
import { QrCode } from "../../components/mod.ts";
import { type Entry, type Listing, THUMBNAIL } from "../../gallery/mod.ts";
import { ENGLISH, language, rich, t, translate } from "../../languages/mod.ts";
import { Layout } from "./layout.tsx";
import { Author, describePlays, entryPath, gameOf, headline, thumbnailPath } from "./listing.tsx";
import { linkTo } from "./link.tsx";
import { ReportForm } from "./report.tsx";
import { at, type ServedSite, type Site } from "./site.ts";
import { Sources } from "./sources.tsx";

export function entryPage(site: ServedSite, entry: Entry): VNode {
  const { remixOf, newer } = entry;
  const description = translate(entry.description);
  const title = headline(entry);
  const link = site.home + entryPath(entry);
  const play = at(site, `${entryPath(entry)}/play`);
  const imageAlt = t("A frame of {title}", { title });
  return (
    <Layout
      site={site}
      title={title}
      description={description || t("A plugin for Dino Arcade. It plays in your browser.")}
      preview={{ url: link, image: site.home + thumbnailPath(entry), imageAlt }}
      unlisted={entry.unlisted}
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
          {entry.unlisted && <p class="relative">{t("Not listed in the gallery")}</p>}
          {remixOf && (
            <p class="relative">
              {rich("Remixed from <link>{title}</link>", relative(site, remixOf))}
            </p>
          )}
          {newer && (
            <p class="relative">
              {rich("There is a newer version: <link>{title}</link>", relative(site, newer))}
            </p>
          )}
          <p class="buttons">
            <a class="button primary large" href={play} rel="nofollow">{t("Play")}</a>
          </p>
          <p class="faint">
            {rich("It runs in a <link>sandbox</link>, with nothing to install.", {
              link: linkTo(site, "docs/sandbox"),
            })}
          </p>
        </div>
      </div>
      <Sources guests={entry.parcel.guests} />
      <div class="beside">
        <section class="panel share">
          <h2>{t("Pass it on")}</h2>
          <QrCode text={link} />
          <input type="url" value={link} readOnly aria-label={t("Its link")} />
        </section>
        <details class="report">
          <summary>{t("Report this plugin")}</summary>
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
      <time dateTime={publishedAt}>{describeDate(publishedAt)}</time>
      {plays > 0 && <span>{describePlays(plays)}</span>}
    </p>
  );
}

function describeDate(timestamp: string): string {
  const { tag } = language.value;
  const locale = tag === ENGLISH.tag ? "en-GB" : tag;
  return new Date(timestamp).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" });
}

/** The values for a sentence that links to another entry. */
function relative(site: Site, listing: Listing) {
  const link = linkTo(site, entryPath(listing));
  return { title: headline(listing), link: (text: ComponentChildren) => link(<bdi>{text}</bdi>) };
}
