/** The gallery: a search, and its results a page at a time. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Plugin } from "../../../../core/mod.ts";
import { titleOf } from "../../../components/mod.ts";
import { MAX_SEARCH_CHARACTERS, type Page, type Search } from "../../../gallery/mod.ts";
import { t, translate } from "../../../languages/mod.ts";
import { type App, gallery } from "../../state/mod.ts";
import { Button, byline, Published, Section, useJob } from "../../ui/mod.ts";
import { ListingCard } from "./card.tsx";
import { Examples } from "./examples.tsx";

/** How long typing must rest before it is searched for. */
const REST_MS = 250;

export function Gallery({ app }: { app: App }) {
  const [search, setSearch] = useState<Search>({});
  const [page, setPage] = useState<Page>();
  const loading = useJob(true);
  const call = useRef<AbortController>(undefined);
  const [ownGames, setOwnGames] = useState<Plugin[]>([]);
  /** The games of each entry that has been listed so far. */
  const games = useRef(new Set<string>()).current;
  const otherGames = [...games].filter((name) => !ownGames.some((game) => game.name === name));
  useEffect(() => {
    const { games, load } = app.catalogue.value;
    Promise.all(Object.keys(games).map(load)).then(setOwnGames, app.report);
  }, []);

  /** Adds to `shown`, or starts afresh. Only the latest call is heard. */
  function load(shown?: Page): void {
    call.current?.abort();
    const { signal } = call.current = new AbortController();
    loading.run(async () => {
      try {
        const query = { ...search, after: shown?.next ?? "" };
        const { plugins, next } = await gallery.list(query, signal);
        for (const { game } of plugins) games.add(game);
        // An entry can slip down a page, as others are played.
        const byId = new Map([...shown?.plugins ?? [], ...plugins].map((one) => [one.id, one]));
        setPage({ plugins: [...byId.values()], next });
      } catch (error) {
        if (!signal.aborted) setPage(shown);
        throw error;
      }
    });
  }

  useEffect(() => {
    const timer = setTimeout(load, search.q ? REST_MS : 0);
    return () => clearTimeout(timer);
  }, [search]);

  const change = ({ currentTarget }: { currentTarget: HTMLInputElement | HTMLSelectElement }) =>
    setSearch({ ...search, [currentTarget.name]: currentTarget.value });

  const isOutOfReach = !page && !loading.busy;
  return (
    <>
      <Section icon="globe" title={t("Gallery")}>
        <div class="filters" role="search">
          <input
            type="search"
            name="q"
            aria-label={t("Search")}
            placeholder={t("Search")}
            maxLength={MAX_SEARCH_CHARACTERS}
            onInput={change}
          />
          <select name="game" aria-label={t("Game")} onChange={change}>
            <option value="">{t("All games")}</option>
            {[...ownGames, ...otherGames.map((name) => ({ name }))].map((game) => (
              <option key={game.name} value={game.name}>{titleOf(game)}</option>
            ))}
          </select>
          <select name="sort" aria-label={t("Order")} onChange={change}>
            <option value="newest">{t("Newest")}</option>
            <option value="played">{t("Most played")}</option>
          </select>
        </div>
        <Published app={app} onChange={() => load()} />
        <div class="cards listings" aria-busy={loading.busy}>
          {page?.plugins.map((listing) => (
            <ListingCard
              key={listing.id}
              picture={
                <img class="picture" src={gallery.thumbnailUrl(listing.id)} alt="" loading="lazy" />
              }
              title={titleOf(listing)}
              description={translate(listing.description)}
              byline={byline(listing)}
              onPress={() => app.opening.value || app.open({ screen: "entry", id: listing.id })}
            />
          ))}
        </div>
        {page?.plugins.length === 0 && <p role="status">{t("Nothing matches that.")}</p>}
        {loading.status}
        {page?.next !== null && (
          <Button disabled={loading.busy} onPress={() => load(page)}>
            {loading.busy ? t("Loading…") : page ? t("Show more") : t("Try again")}
          </Button>
        )}
      </Section>
      {isOutOfReach && <Examples app={app} />}
    </>
  );
}
