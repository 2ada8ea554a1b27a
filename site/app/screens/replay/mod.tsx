/**
 * The viewer: it shows a replay of any game on a stage of its own, so watching sets no record.
 * @module
 */
import type { Replay } from "../../../../core/replay/mod.ts";
import { t } from "../../../languages/mod.ts";
import type { App } from "../../state/mod.ts";
import { nameOfGame, showDialog } from "../../ui/mod.ts";
import { Viewer } from "./viewer.tsx";

export async function showReplay(app: App, replay: Replay): Promise<void> {
  const { names, load } = app.catalogue.value;
  const game = names.includes(replay.game) ? await load(replay.game) : { name: replay.game };
  const mods = replay.plugins.filter(({ file }) => !file).map(({ name }) => name);
  const title = nameOfGame({ game: replay.game, mods }, game);
  showDialog(
    { key: "replay", kind: "screen", label: t("Replay"), className: "viewer" },
    (close) => <Viewer {...{ app, replay, title, close }} />,
  );
}
