/** Your drafts, the latest first, and those that can still be brought back. */
import { useState } from "preact/hooks";
import { t } from "../../../languages/mod.ts";
import { DELETED_KEPT_DAYS, type Draft, titleOfDraft } from "../../state/drafts/mod.ts";
import { Button, Icon, Section } from "../../ui/mod.ts";
import { bringBack, type DraftActions } from "./actions.ts";
import { showDraft } from "./draft-sheet.tsx";
import { formatTime } from "./history.tsx";

/** So few that the templates are in sight below them. */
const ROWS_AT_FIRST = 3;
const ROWS_PER_PAGE = 50;

export function DraftList(
  { isOpen, ...actions }: DraftActions & { isOpen?(draft: Draft): boolean },
) {
  const [search, setSearch] = useState("");
  const [rows, setRows] = useState(ROWS_AT_FIRST);
  const { drafts } = actions;
  const [all, deleted, trouble] = [drafts.list(), drafts.deleted(), drafts.trouble()];
  if (!all.length && !deleted.length) return null;

  const found = search ? all.filter((draft) => matches(draft, search)) : all;
  return (
    <Section icon="pencil" title={t("Your projects")}>
      {trouble && <p class="status problem">{trouble}</p>}
      {(search || all.length > ROWS_AT_FIRST) && (
        <input
          type="search"
          aria-label={t("Find a project")}
          placeholder={t("Find a project")}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      )}
      <ol class="cards draft-list">
        {found.slice(0, rows).map((draft) => (
          <li key={draft.id} class="card" aria-current={isOpen?.(draft)}>
            <button
              type="button"
              class="entry"
              onClick={() =>
                actions.open(draft)}
            >
              <Icon name="code" />
              <span>
                <b>{titleOfDraft(draft)}</b>{" "}
                <small>{isOpen?.(draft) ? t("Open now") : formatTime(draft.editedAt)}</small>
              </span>
            </button>
            <Button
              icon="menu"
              kind="quiet"
              label={t("More for {name}", { name: titleOfDraft(draft) })}
              onPress={() =>
                showDraft(actions, draft)}
            />
          </li>
        ))}
      </ol>
      {search && !found.length && <p class="help">{t("No project has that in its name.")}</p>}
      {found.length > rows && (
        <Button onPress={() => setRows(rows + ROWS_PER_PAGE)}>
          {t("Show older ({count, number})", { count: found.length - rows })}
        </Button>
      )}
      {deleted.length > 0 && (
        <details class="deleted-drafts">
          <summary>{t("Recently deleted ({count, number})", { count: deleted.length })}</summary>
          {deleted.map((draft) => (
            <div key={draft.id} class="row">
              <b>{titleOfDraft(draft)}</b>
              <Button icon="undo" onPress={() => bringBack(actions, draft)}>
                {t("Bring back")}
              </Button>
            </div>
          ))}
          <p class="help">
            {t("A deleted project is kept for {days, plural, one {# day} other {# days}}.", {
              days: DELETED_KEPT_DAYS,
            })}
          </p>
        </details>
      )}
    </Section>
  );
}

function matches(draft: Draft, search: string): boolean {
  const plain = (text: string) => text.toLowerCase().replaceAll("-", " ").trim();
  return [draft.name, titleOfDraft(draft)].some((text) => plain(text).includes(plain(search)));
}
