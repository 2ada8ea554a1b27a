/** The ways into a challenge. What does the work loads only when it is wanted. */
import type { Replay } from "../../../core/replay/replay.ts";
import type { Arcade } from "../arcade.ts";
import type { Ending } from "../play/contest.ts";
import type { Offer } from "../play/notice.ts";
import { messageOf } from "../recovery.ts";
import { watch } from "../replays/open.ts";
import { rulesKey } from "../storage/records.ts";
import { readKept } from "../storage/replays.ts";

/** Races the ghost of one of the player's own runs. It reports its own errors. */
export function raceReplay(arcade: Arcade, replay: Replay): Promise<void> {
  return import("./mod.ts")
    .then(({ raceOwn }) => raceOwn(arcade, replay))
    .catch((error) => arcade.notify(`Could not race it: ${messageOf(error)}`));
}

/** Opens the share sheet on a challenge. It reports its own errors. */
export function shareReplay(arcade: Arcade, replay: Replay): Promise<void> {
  return import("./mod.ts")
    .then(({ sendChallenge }) => sendChallenge(replay))
    .catch((error) => arcade.notify(`Could not share it: ${messageOf(error)}`));
}

/** The usual buttons on the game-over card. `dare` names the one that sends the run. */
export function offersAfter(
  arcade: Arcade,
  ending: Ending,
  { dare = "Beat my run", raceBest = !ending.rules.race } = {},
): Offer[] {
  const { rules, replay, counts } = ending;
  const best = raceBest && readKept(arcade.store, rulesKey(rules), "best");
  return [
    { label: "Watch", accept: () => watch(arcade, replay) },
    ...best ? [{ label: "Race your best", accept: () => raceReplay(arcade, best) }] : [],
    ...counts ? [{ label: dare, accept: () => shareReplay(arcade, replay) }] : [],
  ];
}
