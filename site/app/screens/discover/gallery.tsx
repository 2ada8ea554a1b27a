/** The Gallery screen: a search, and its results a page at a time. */
import { useEffect, useRef, useState } from "preact/hooks";
import { titleOf } from "../../../components/mod.ts";
import { MAX_SEARCH_CHARACTERS, type Page, type Search, THUMBNAIL } from "../../../gallery/mod.ts";
import { gallery } from "../../state/mod.ts";
import { byline, Published, useJob } from "../../ui/mod.ts";

/** How long typing must rest before it is searched for. */
const REST_MS = 250;

export function Gallery({ app }: { app: App }) {
  const [search, setSearch] = useState<Search>({});
  const [page, setPage] = useState<Page>();
  const [loading, opening] = [useJob(true), useJob()];
  const call = useRef<AbortController>(undefined);
  const games = useRef(new Set(Object.keys(app.catalogue.value.games))).current;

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

  return (
    <>
      <div class="filters" role="search">
        <input
          type="search"
          name="q"
          aria-label="Search"
          placeholder="Search"
          maxLength={MAX_SEARCH_CHARACTERS}
          onInput={change}
        />
        <select name="game" aria-label="Game" onChange={change}>
          <option value="">All games</option>
          {[...games].map((name) => <option key={name} value={name}>{titleOf({ name })}</option>)}
        </select>
        <select name="sort" aria-label="Order" onChange={change}>
          <option value="newest">Newest</option>
          <option value="played">Most played</option>
        </select>
      </div>
      <Published app={app} onChange={() => load()} />
      <div class="news">{opening.status}</div>
      <div class="listings" aria-busy={loading.busy || opening.busy}>
        {page?.plugins.map((listing) => (
          <button
            key={listing.id}
            type="button"
            onClick={() =>
              opening.busy || opening.run(() => app.open({ screen: "entry", id: listing.id }))}
          >
            <img
              src={gallery.thumbnailUrl(listing.id)}
              alt=""
              loading="lazy"
              width={THUMBNAIL.w}
              height={THUMBNAIL.h}
            />
            <b>{listing.title}</b>
            <span>{listing.description}</span>
            <small>{byline(listing)}</small>
          </button>
        ))}
      </div>
      {page?.plugins.length === 0 && <p role="status">Nothing matches that.</p>}
      {loading.status}
      {page?.next !== null && (
        <button
          type="button"
          class="button"
          disabled={loading.busy}
          onClick={() => load(page)}
        >
          {loading.busy ? "Loading…" : page ? "Show more" : "Try again"}
        </button>
      )}
    </>
  );
}
