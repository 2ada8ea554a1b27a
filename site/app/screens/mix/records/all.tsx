/** Each table on the device. Only those in view are read, so a year's tables open as fast as a day's. */
import { useState } from "preact/hooks";
import type { Plugin } from "../../../../../core/mod.ts";
import { titleOf } from "../../../../components/mod.ts";
import { t } from "../../../../languages/mod.ts";
import { createCatalogue } from "../../../../session/mod.ts";
import { type App, listTables, parseRecordKey, readResults } from "../../../state/mod.ts";
import { Button, Choice, Frame, Icon, showDialog } from "../../../ui/mod.ts";
import { Table } from "./table.tsx";
import { describeTable } from "./words.ts";

const TABLES_SHOWN = { atFirst: 8, more: 50 };

export async function showAllRecords(app: App): Promise<void> {
  const { names, load } = createCatalogue();
  const known = [...await Promise.all(names.map(load)), ...app.library.list()];
  showDialog(
    { key: "records", kind: "screen", label: t("All records"), className: "records" },
    (close) => (
      <Frame title={t("All records")} onBack={close}>
        <AllRecords app={app} known={known} />
      </Frame>
    ),
  );
}

function AllRecords({ app, known }: { app: App; known: readonly Plugin[] }) {
  const [view, setView] = useState({
    game: app.playing.peek().mode.mix.game,
    count: TABLES_SHOWN.atFirst,
  });
  const tables = listTables(app.store).map((key) => ({ key, game: parseRecordKey(key).game.name }));
  if (!tables.length) return <p class="mix-note">{t("No records yet. Go and set one!")}</p>;

  const games = [...new Set(tables.map(({ game }) => game))];
  const game = games.includes(view.game) ? view.game : games[0];
  // The plainest rules have the shortest keys.
  const keys = tables.filter((table) => table.game === game).map(({ key }) => key)
    .sort((a, b) => a.length - b.length);
  const labelOf = (name: string) =>
    titleOf(known.find((plugin) => plugin.name === name) ?? { name });
  return (
    <>
      {games.length > 1 && (
        <Choice
          legend={t("Game")}
          options={games.map((value) => ({ value, label: labelOf(value) }))}
          value={game}
          onChange={(game) => setView({ game, count: TABLES_SHOWN.atFirst })}
        />
      )}
      <div class="section">
        {keys.slice(0, view.count).map((key) => (
          <FoldedTable key={key} app={app} rules={key} known={known} />
        ))}
      </div>
      {keys.length > view.count && (
        <Button
          icon="plus"
          onPress={() => setView({ game, count: view.count + TABLES_SHOWN.more })}
        >
          {t("Show more")}
        </Button>
      )}
    </>
  );
}

function FoldedTable({ app, rules, known }: { app: App; rules: string; known: readonly Plugin[] }) {
  const [open, setOpen] = useState(false);
  const { heading, tags } = describeTable(rules, known);
  const [best] = readResults(app.store, rules);
  return (
    <details
      class="card folded-table"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <span>
          <b>{heading}</b>
          <small>{tags.join(" · ")}</small>
        </span>
        <span class="best-score">
          <Icon name="trophy" />
          {best?.score}
        </span>
        <Icon name="next" />
      </summary>
      {open && <Table app={app} rules={rules} />}
    </details>
  );
}
