/**
 * Challenges: sending a run, checking one that has arrived, and racing its ghost.
 * @module
 */
import type { Replay } from "../../../core/replay/replay.ts";
import { makeReplayFile, makeReplayLink } from "../../../core/share/mod.ts";
import type { Arcade } from "../arcade.ts";
import { appAddress, showLinkAndFile } from "../share/sheet.tsx";
import { planRace } from "./race.ts";

export { showChallenge } from "./received.tsx";

export function sendChallenge(replay: Replay): Promise<void> {
  const link = makeReplayLink(replay, appAddress());
  return showLinkAndFile("your run", link, makeReplayFile(replay));
}

export async function raceOwn(arcade: Arcade, replay: Replay): Promise<void> {
  const { visit } = await planRace(arcade, replay, "own");
  await arcade.visit(visit);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
