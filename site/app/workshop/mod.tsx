/**
 * The Workshop: write a plugin on the device itself, watch it run, and send it. It loads on first
 * use, and is open exactly while the address ends in `#workshop`.
 * @module
 */
import type { GuestPlugin } from "../../../core/sandbox/sandbox.ts";
import { dropFragment } from "../address.ts";
import type { Arcade } from "../arcade.ts";
import { loadStyles } from "../assets.ts";
import { originOf } from "../gallery/origins.ts";
import { showDialog } from "../menu/dialog.ts";
import { type Draft, type Drafts, exampleSources, openDrafts } from "./drafts/mod.ts";
import { WORKSHOP_HASH } from "./route.ts";
import { Shell } from "./shell.tsx";

/** Opens on a remix of `original`, or else on the latest draft, or on a remix of the first example. */
export async function openWorkshop(arcade: Arcade, original?: GuestPlugin): Promise<void> {
  const { stage, page } = arcade.booted;
  stage.pause();
  const [drafts] = await Promise.all([
    openDrafts(arcade.notify),
    loadStyles("menu.css"),
    loadStyles("workshop.css"),
  ]);
  const taken = arcade.catalogue().names;
  if (original) history.pushState(null, "", WORKSHOP_HASH);
  const remix = original && drafts.create(original.guest.source, {
    remixOf: original,
    origin: originOf(arcade.store, original.guest.source),
    taken,
  });
  const first = remix ?? drafts.latest() ?? await remixFirstExample(drafts, taken);
  if (location.hash !== WORKSHOP_HASH || document.querySelector("dialog.workshop")) return;

  for (const other of document.querySelectorAll("dialog")) other.close();
  page.prompt.focus();
  const dialog = showDialog(
    "workshop",
    "Workshop",
    (close) => <Shell {...{ arcade, drafts, first, close }} />,
  );

  const leaveWithAddress = () => location.hash !== WORKSHOP_HASH && dialog.close();
  addEventListener("hashchange", leaveWithAddress);
  dialog.addEventListener("close", () => {
    removeEventListener("hashchange", leaveWithAddress);
    if (location.hash !== WORKSHOP_HASH) return;
    dropFragment();
  });
}

/** `order` is the name of each known plugin, as the catalogue lists them. */
async function remixFirstExample(drafts: Drafts, order: readonly string[]): Promise<Draft> {
  const examples = await exampleSources();
  const [{ name, source }] = examples.toSorted((a, b) =>
    order.indexOf(a.name) - order.indexOf(b.name)
  );
  return drafts.create(source, { remixOf: { name }, taken: order });
}
