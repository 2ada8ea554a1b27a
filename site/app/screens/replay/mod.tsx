/**
 * The viewer: it shows a replay of any game on a stage of its own, so watching sets no record.
 * @module
 */
import type { Replay } from "../../../../core/replay/mod.ts";
import { titleOf } from "../../../components/mod.ts";
import { loadStyles } from "../../boot/mod.ts";
import type { App } from "../../state/mod.ts";
import { saveReplay, showDialog } from "../../ui/mod.ts";
import { Viewer } from "./viewer.tsx";

export async function showReplay(app: App, replay: Replay): Promise<void> {
  const { names, load } = app.catalogue.value;
  const game = names.includes(replay.game) ? await load(replay.game) : { name: replay.game };
  // In this order, since the second overrides the first.
  await Promise.all([loadStyles("screens.css"), loadStyles("screens.css")]);
  if (document.querySelector("dialog.viewer")) return;
  const props = { app, replay, title: titleOf(game), onSave: () => saveReplay(replay) };
  showDialog(
    { key: "replay", kind: "screen", label: "Replay", className: "viewer" },
    (close) => <Viewer {...props} close={close} />,
  );
}
