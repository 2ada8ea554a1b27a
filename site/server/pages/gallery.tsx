/** The gallery's list. Each choice is a link or a form, so each view of it has an address. */

import type { VNode } from "preact";
import { GAMES } from "../../../plugins/mod.ts";
import { titleOf } from "../../components/mod.ts";
import { MAX_SEARCH_CHARACTERS, type Page, type Search } from "../../gallery/mod.ts";
import { t } from "../../languages/mod.ts";
import { arcadePreview } from "./about.tsx";
import { Layout } from "./layout.tsx";
import { Lettering } from "./lettering.tsx";
import { Card } from "./listing.tsx";
import { at, type ServedSite, type Site } from "./site.ts";

interface View {
  site: Site;
  search: Search;
}

/** `query` is what the gallery took to make `page`, so it is known to be sound. */
export function galleryPage(site: ServedSite, query: URLSearchParams, page: Page): VNode {
  const [q, game, sort, after] = ["q", "game", "sort", "after"]
    .map((name) => query.get(name)?.trim() || undefined);
  const order = sort === "played" ? sort : undefined;
  const search: Search = { q, game: game?.toLowerCase(), sort: order, after };
  const { plugins, next } = page;
  const pitch = t("Mods and whole games, made by players. Tap one to play it.");
  return (
    <Layout
      site={site}
      title={q ? `${q} · ${t("Gallery")}` : t("Gallery")}
      description={pitch}
      preview={arcadePreview(site, "gallery")}
      section="gallery"
      kind="gallery"
    >
      <div class="heading">
        <div>
          <h1>
            <Lettering text={t("Gallery")} />
          </h1>
          <p>{pitch}</p>
        </div>
        <SearchBox site={site} search={search} />
      </div>
      <Filters site={site} search={search} />
      {plugins.length === 0 ? <Nothing site={site} search={search} /> : (
        <ul class="cards">
          {plugins.map((listing) => <Card key={listing.id} site={site} listing={listing} />)}
        </ul>
      )}
      {(after || next) && (
        <nav class="pager" aria-label={t("Pages")}>
          {after && (
            <a class="button" href={addressOf({ site, search }, {})}>← {t("First page")}</a>
          )}
          {next && (
            <a class="button" rel="next" href={addressOf({ site, search }, { after: next })}>
              {t("Next page")} →
            </a>
          )}
        </nav>
      )}
    </Layout>
  );
}

/** A place in one list means nothing in another, so any change starts from the first page. */
function addressOf({ site, search }: View, changes: Search): string {
  const chosen = Object.entries({ ...search, after: undefined, ...changes });
  const query = new URLSearchParams(chosen.flatMap(([key, value]) => value ? [[key, value]] : []));
  return at(site, query.size ? `gallery?${query}` : "gallery");
}

function SearchBox({ site, search: { q, game, sort } }: View) {
  return (
    <form role="search" action={at(site, "gallery")}>
      <input
        type="search"
        name="q"
        value={q}
        maxLength={MAX_SEARCH_CHARACTERS}
        aria-label={t("Search the gallery")}
        placeholder={t("Name, author or words")}
      />
      {game && <input type="hidden" name="game" value={game} />}
      {sort && <input type="hidden" name="sort" value={sort} />}
      <button type="submit" class="button primary">{t("Search")}</button>
    </form>
  );
}

function Filters(view: View) {
  const { game, sort } = view.search;
  const choice = (label: string, chosen: boolean, changes: Search) => (
    <a href={addressOf(view, changes)} aria-current={chosen ? "true" : undefined}>{label}</a>
  );
  // A game that someone has published is reached from its own page.
  const games = [...new Set([...Object.keys(GAMES), ...game ? [game] : []])];
  return (
    <div class="filters">
      <nav class="choices" aria-label={t("Game")}>
        {choice(t("All"), !game, { game: undefined })}
        {games.map((name) => choice(titleOf({ name }), name === game, { game: name }))}
      </nav>
      <nav class="choices" aria-label={t("Order")}>
        {choice(t("Newest"), !sort, { sort: undefined })}
        {choice(t("Most played"), sort === "played", { sort: "played" })}
      </nav>
    </div>
  );
}

function describeNothing({ q, game, after }: Search): string {
  if (after) return t("That was the last of them");
  if (!game) return q ? t("Nothing matches “{q}”", { q }) : t("Nothing yet");
  const title = titleOf({ name: game });
  return q
    ? t("Nothing for {title} matches “{q}”", { title, q })
    : t("Nothing for {title} yet", { title });
}

function Nothing({ site, search }: View) {
  const { q, game } = search;
  return (
    <section class="panel nothing">
      <img class="icon" src={at(site, "icon.svg")} alt="" width="72" height="72" />
      <h2>{describeNothing(search)}</h2>
      <p>{t("You could make it yourself. A first plugin takes five minutes, on a phone.")}</p>
      <p class="buttons">
        <a class="button primary" href={at(site, "#workshop")}>{t("Open the Workshop")}</a>
        {(q || game) && <a class="button" href={at(site, "gallery")}>{t("Show everything")}</a>}
      </p>
    </section>
  );
}
