/**
 * The Create tab: your drafts, what a new one can start from, and the manual. The Workshop opens the
 * same list as a sheet.
 * @module
 */
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../languages/mod.ts";
import { type Draft, type Drafts, openDrafts } from "../../state/drafts/mod.ts";
import type { App, Route } from "../../state/mod.ts";
import { Frame, Icon, Section, showDialog } from "../../ui/mod.ts";
import { type DraftActions, startDraft } from "./actions.ts";
import { DraftList } from "./list.tsx";
import { Starters } from "./starters.tsx";
import { templates } from "./templates.ts";

export function CreateTab({ app }: { app: App }) {
  const [drafts, setDrafts] = useState<Drafts>();
  useEffect(() => void openDrafts(app.notices).then(setDrafts), [app]);
  if (!drafts) return null;

  const open = ({ id }: Draft) => app.open({ screen: "workshop", draft: id });
  const actions: DraftActions = { app, drafts, open };
  const read = (page?: string) => () =>
    app.open({ screen: "manual", page, openInWorkshop: (source) => startDraft(actions, source) });
  return (
    <>
      <DraftList {...actions} />
      <Starters {...actions}>
        <Section icon="book" title={t("Learn")}>
          <div class="cards guides">
            <button type="button" class="card entry" onClick={read("first-plugin")}>
              <Icon name="flag" />
              <span>
                <b>{t("Your first plugin")}</b> <small>{t("Start here, step by step.")}</small>
              </span>
            </button>
            <button type="button" class="card entry" onClick={read()}>
              <Icon name="book" />
              <span>
                <b>{t("Manual")}</b> <small>{t("Recipes, and how it all works.")}</small>
              </span>
            </button>
          </div>
        </Section>
      </Starters>
    </>
  );
}

/** The list, over the Workshop. */
export async function showDrafts(
  app: App,
  route: Extract<Route, { screen: "drafts" }>,
): Promise<void> {
  const drafts = await openDrafts(app.notices);
  let { currentId } = route;

  /** The Workshop follows its draft's text, and moves on to another if that one is deleted. */
  function onChange(draft: Draft): void {
    if (draft.id !== currentId) return;
    const next = draft.deleted ? drafts.latest() ?? drafts.create(templates()[0].source) : draft;
    currentId = next.id;
    route.open(next);
  }

  showDialog({ key: "drafts", kind: "sheet", label: t("Projects") }, (close) => {
    function open(draft: Draft): void {
      close();
      route.open(draft);
    }
    const actions: DraftActions = { app, drafts, open, onChange };
    return (
      <Frame title={t("Projects")} onClose={close}>
        <DraftList {...actions} isOpen={({ id }) => id === currentId} />
        <Starters {...actions} />
      </Frame>
    );
  });
}
