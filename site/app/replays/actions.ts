/** The ways into a replay. What does the work loads only when it is wanted. */
import type { Replay } from "../../../core/replay/replay.ts";
import type { Arcade, ReplayActions } from "../arcade.ts";
import type { Notify } from "../play/notice.ts";
import { messageOf } from "../recovery.ts";
import { notifyOutcome } from "../share/save.ts";

const viewer = () => import("./mod.tsx");
const challenges = () => import("../challenge/mod.ts");

export function replayActions(arcade: Arcade): ReplayActions {
  function attempt(verb: string, work: Promise<unknown>): void {
    work.catch((error) => arcade.notify(`Could not ${verb} the replay: ${messageOf(error)}`));
  }

  async function save(replay: Replay, tell: Notify): Promise<void> {
    const { saveReplay } = await viewer();
    notifyOutcome(tell, await saveReplay(replay));
  }

  return {
    watch: (replay) => attempt("show", viewer().then((it) => it.openViewer(arcade, replay))),
    save: (replay, tell) => attempt("save", save(replay, tell)),
    share: (replay) => attempt("share", challenges().then((it) => it.sendChallenge(replay))),
    race: (replay) => attempt("race", challenges().then((it) => it.raceOwn(arcade, replay))),
  };
}
