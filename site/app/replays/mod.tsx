/**
 * The viewer: it shows a replay of any game on a stage of its own, so watching sets no record.
 * @module
 */
import type { Replay } from "../../../core/replay/replay.ts";
import { makeReplayFile } from "../../../core/share/mod.ts";
import type { Arcade } from "../arcade.ts";
import { loadStyles } from "../assets.ts";
import { showDialog } from "../menu/dialog.ts";
import { titleOf } from "../menu/screen.ts";
import { saveFile, textFile } from "../share/save.ts";
import type { Outcome } from "../share/send.ts";
import { Viewer } from "./viewer.tsx";

export async function openViewer(arcade: Arcade, replay: Replay): Promise<void> {
  const { names, load } = arcade.catalogue();
  const game = names.includes(replay.game) ? await load(replay.game) : { name: replay.game };
  // In this order, since the second overrides the first.
  await Promise.all([loadStyles("menu.css"), loadStyles("viewer.css")]);
  if (document.querySelector("dialog.viewer")) return;
  arcade.booted.stage.pause();
  const props = { arcade, replay, title: titleOf(game), onSave: () => saveReplay(replay) };
  showDialog("menu viewer", "Replay", (close) => <Viewer {...props} close={close} />);
}

export function saveReplay(replay: Replay): Promise<Outcome> {
  return saveFile(textFile(makeReplayFile(replay)));
}
