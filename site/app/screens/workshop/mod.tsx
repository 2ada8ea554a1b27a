/**
 * The Workshop: write a plugin on the device itself, watch it run, and send it. It loads on first
 * use, and is open exactly while the address ends in `#workshop`.
 * @module
 */
import { codeOf } from "../../../../core/guest.ts";
import { t } from "../../../languages/mod.ts";
import { type Draft, type Drafts, loadExamples, openDrafts } from "../../state/drafts/mod.ts";
import { type App, originOf, type Route, WORKSHOP_FRAGMENT } from "../../state/mod.ts";
import { showDialog } from "../../ui/mod.ts";
import { Shell } from "./shell.tsx";

type WorkshopRoute = Extract<Route, { screen: "workshop" }>;

const KEY = "workshop";

export async function showWorkshop(app: App, route: WorkshopRoute): Promise<void> {
  const drafts = await openDrafts(app.notices);
  // What was played from a project outlives it. The Create tab can bring it back.
  if (route.draft && !drafts.list().some(({ id }) => id === route.draft)) {
    await app.open({ screen: "home", tab: "create" });
    return app.notices.show({ kind: "news", text: t("That project has been deleted.") });
  }
  if (!route.remix && !drafts.latest()) await remixFirstExample(app, drafts);
  // A second tap can come while the first is still loading.
  if (app.navigation.layers.peek().at(-1)?.key === KEY) return;
  // It may be open under the screen that asks for it, on another draft.
  app.navigation.close(KEY);

  const first = draftFor(app, drafts, route);
  showDialog({
    key: KEY,
    kind: "screen",
    label: t("Workshop"),
    className: "workshop",
    fragment: WORKSHOP_FRAGMENT,
  }, (close) => <Shell {...{ app, drafts, first, close }} />);
}

function draftFor(app: App, drafts: Drafts, { draft, remix }: WorkshopRoute): Draft {
  if (!remix) return drafts.list().find(({ id }) => id === draft) ?? drafts.list()[0];
  const { source, files } = remix.guest;
  const origin = originOf(app.store, codeOf(remix.guest));
  const taken = app.catalogue.value.names;
  return drafts.create(source, { remixOf: remix, files, origin, taken });
}

async function remixFirstExample(app: App, drafts: Drafts): Promise<void> {
  const [{ name, source }] = await loadExamples();
  if (drafts.latest()) return;
  drafts.create(source, { remixOf: { name }, taken: app.catalogue.value.names });
}
