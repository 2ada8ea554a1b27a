/** The dialog of drafts: your own, and what you can start a new one from. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Draft } from "../../../../formats/mod.ts";
import { loadStyles } from "../../../boot/mod.ts";
import { DELETED_KEPT_DAYS, type Drafts } from "../../../state/drafts/mod.ts";
import { type App, originOf } from "../../../state/mod.ts";
import { showDialog } from "../../../ui/mod.ts";
import { Row } from "./row.tsx";
import { BLANK, type Example, exampleSources } from "./starters.ts";

/** So few that the examples are in sight below them. */
const ROWS_AT_FIRST = 3;
const ROWS_PER_PAGE = 50;

interface Options {
  app: App;
  drafts: Drafts;
  currentId?: string;
  /** Also called for the draft that is open already, when its text has changed. */
  open(draft: Draft): void;
}

export async function showDrafts(options: Options): Promise<void> {
  await Promise.all([loadStyles("screens.css"), options.drafts.refresh()]);
  await loadStyles("screens.css");
  showDialog(
    { key: "drafts", kind: "sheet", label: "Drafts", className: "drafts" },
    (close) => <Sheet {...options} close={close} />,
  );
}

function Sheet({ app, drafts, close, ...workshop }: Options & { close(): void }) {
  const [currentId, setCurrentId] = useState(workshop.currentId);
  const [changed, setChanged] = useState<Draft>();
  const [search, setSearch] = useState("");
  const [rows, setRows] = useState(ROWS_AT_FIRST);
  const undo = useRef<HTMLButtonElement>(null);
  // The button that had the focus has gone with its row.
  useLayoutEffect(() => undo.current?.focus(), [changed]);

  const all = drafts.list();
  const deleted = drafts.deleted();
  const found = all.filter(({ name }) => name.includes(search));
  const taken = () => [...app.catalogue.value.names, ...all.map(({ name }) => name)];
  const blank = () => drafts.create(BLANK, { taken: taken() });
  const bringBack = ({ id }: Draft) => setChanged(drafts.setDeleted(id, false));

  function open(draft: Draft): void {
    close();
    workshop.open(draft);
  }

  function onChange(draft: Draft): void {
    setChanged(draft);
    if (draft.id !== currentId) return;
    const next = draft.deleted ? drafts.latest() ?? blank() : draft;
    setCurrentId(next.id);
    workshop.open(next);
  }

  return (
    <>
      <button type="button" class="button done" onClick={close}>Done</button>
      <section>
        <h2>Drafts</h2>
        <p class="problem">{drafts.trouble()}</p>
        {(search || all.length > ROWS_AT_FIRST) && (
          <input
            type="search"
            aria-label="Find a draft"
            placeholder="Find a draft"
            onInput={({ currentTarget }) =>
              setSearch(currentTarget.value.trim().toLowerCase().replaceAll(" ", "-"))}
          />
        )}
        <ol class="own" aria-label="Your drafts">
          {found.slice(0, rows).map((draft) => (
            <Row
              key={draft.id}
              current={draft.id === currentId}
              {...{ drafts, draft, taken, open, onChange }}
            />
          ))}
        </ol>
        {search && !found.length && <p>No draft has that in its name.</p>}
        <div class="buttons">
          {found.length > rows && (
            <button
              type="button"
              class="button"
              onClick={() => setRows(rows + ROWS_PER_PAGE)}
            >
              Show older ({found.length - rows})
            </button>
          )}
          <button type="button" class="button primary" onClick={() => open(blank())}>
            New draft
          </button>
        </div>
        <Remixes
          app={app}
          remix={({ source, ...remixOf }) => {
            const origin = originOf(app.store, source);
            open(drafts.create(source, { remixOf, origin, taken: taken() }));
          }}
        />
        {deleted.length > 0 && (
          <details>
            <summary>Deleted in the last {DELETED_KEPT_DAYS} days ({deleted.length})</summary>
            {deleted.map((draft) => (
              <div key={draft.id} class="row">
                <b>{draft.name}</b>
                <button type="button" class="button" onClick={() => bringBack(draft)}>
                  Bring back
                </button>
              </div>
            ))}
          </details>
        )}
      </section>
      {changed?.deleted && (
        <footer class="row" role="group">
          <span role="status">Deleted {changed.name}.</span>
          <button ref={undo} type="button" class="button" onClick={() => bringBack(changed)}>
            Undo
          </button>
        </footer>
      )}
    </>
  );
}

type Remixable = Example & { readonly author?: string };

function Remixes({ app, remix }: { app: App; remix(original: Remixable): void }) {
  const [examples, setExamples] = useState<Example[]>([]);
  const [problem, setProblem] = useState("");
  useEffect(() => void exampleSources().then(setExamples, (error) => setProblem(`${error}`)), []);
  const guests = app.catalogue.value.guests.map(({ name, title, description, author, guest }) => (
    { name, title: title ?? name, description: description ?? "", author, source: guest.source }
  ));

  const menuBar = (heading: string, originals: readonly Remixable[]) =>
    originals.length > 0 && (
      <>
        <h3>{heading}</h3>
        <div class="originals">
          {originals.map((original) => (
            <button
              key={original.name}
              type="button"
              class="entry"
              onClick={() => remix(original)}
            >
              <b>{original.title}</b>
              <small>{original.description}</small>
            </button>
          ))}
        </div>
      </>
    );

  return (
    <>
      {menuBar("Remix a plugin you have", guests)}
      {menuBar("Remix an example", examples)}
      <p class="problem">{problem}</p>
    </>
  );
}
