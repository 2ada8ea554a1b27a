/** An entry of the gallery in brief. Its words are a stranger's, and may run in either direction. */

import { titleOf } from "../../components/mod.ts";
import { API_PATH, type Listing, THUMBNAIL } from "../../gallery/mod.ts";
import { rich, t, translate } from "../../languages/mod.ts";
import { at, type Site } from "./site.ts";

export function entryPath({ id }: { id: string }): string {
  return `p/${id}`;
}

export function thumbnailPath({ id }: Listing): string {
  return `${API_PATH}plugins/${id}/thumbnail.png`;
}

/** A plugin with no title of its own is called by its name in plain words, as in the app. */
export function headline({ name, title }: Listing): string {
  return title === name ? titleOf({ name }) : translate(title);
}

export function gameOf({ name, game }: Listing): string {
  return game === name ? t("Whole game") : titleOf({ name: game });
}

export function describePlays(plays: number): string {
  return t("{plays, plural, one {# play} other {# plays}}", { plays });
}

export function Card({ site, listing }: { site: Site; listing: Listing }) {
  const { name, description, author, plays } = listing;
  return (
    <li class="card">
      <img
        src={at(site, thumbnailPath(listing))}
        alt=""
        width={THUMBNAIL.w}
        height={THUMBNAIL.h}
        loading="lazy"
      />
      <h2 dir="auto">
        <a href={at(site, entryPath(listing))} title={name}>{headline(listing)}</a>
      </h2>
      {description && <p class="description" dir="auto">{translate(description)}</p>}
      <p class="facts">
        <span class="tag">{gameOf(listing)}</span>
        {author && <Author name={author} />}
        {plays > 0 && <span>{describePlays(plays)}</span>}
      </p>
    </li>
  );
}

export function Author({ name }: { name: string }) {
  return (
    <span class="author">
      {rich("by <bdi>{name}</bdi>", { name, bdi: (text) => <bdi>{text}</bdi> })}
    </span>
  );
}
