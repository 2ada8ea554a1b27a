/**
 * The Workshop: write a plugin on the device itself, watch it run, and send it. It loads on first
 * use, and is open exactly while the address ends in `#workshop`.
 * @module
 */
import type { Draft } from "../../../formats/mod.ts";
import { loadStyles } from "../../boot/mod.ts";
import { type Drafts, openDrafts } from "../../state/drafts/mod.ts";
import { type App, originOf, type Route, WORKSHOP_FRAGMENT } from "../../state/mod.ts";
import { showDialog } from "../../ui/mod.ts";
import { exampleSources } from "./drafts/mod.ts";
import { Shell } from "./shell.tsx";

/** Opens on a remix of `original`, or else on the latest draft, or on a remix of the first example. */
export async function showWorkshop(
  app: App,
  { remix: original }: Extract<Route, { screen: "workshop" }>,
): Promise<void> {
  const [drafts] = await Promise.all([
    openDrafts(app.notices),
    loadStyles("screens.css"),
    loadStyles("screens.css"),
  ]);
  const taken = app.catalogue.value.names;
  const remix = original && drafts.create(original.guest.source, {
    remixOf: original,
    origin: originOf(app.store, original.guest.source),
    taken,
  });
  const first = remix ?? drafts.latest() ?? await remixFirstExample(drafts, taken);

  showDialog({
    key: "workshop",
    kind: "screen",
    label: "Workshop",
    className: "workshop",
    fragment: WORKSHOP_FRAGMENT,
  }, (close) => <Shell {...{ app, drafts, first, close }} />);
}

/** `order` is the name of each known plugin, as the catalogue lists them. */
async function remixFirstExample(drafts: Drafts, order: readonly string[]): Promise<Draft> {
  const examples = await exampleSources();
  const [{ name, source }] = examples.toSorted((a, b) =>
    order.indexOf(a.name) - order.indexOf(b.name)
  );
  return drafts.create(source, { remixOf: { name }, taken: order });
}
