/** Saves the replay of a plugin's failure as a file. */
import type { Replay } from "../../../../core/replay/mod.ts";
import type { Notify } from "../../state/mod.ts";
import { notifyOutcome, saveReplay } from "../../ui/mod.ts";

export async function saveEvidence(replay: Replay, tell: Notify): Promise<void> {
  notifyOutcome(tell, await saveReplay(replay));
}
