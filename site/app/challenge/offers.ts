/** The usual buttons on the game-over card. */
import type { Arcade } from "../arcade.ts";
import type { Ending } from "../play/contest.ts";
import type { Offer } from "../play/notice.ts";
import { rulesKey } from "../storage/records.ts";
import { readKept } from "../storage/replays.ts";

/** `dare` names the one that sends the run. */
export function offersAfter(
  { store, replays }: Arcade,
  ending: Ending,
  { dare = "Beat my run", raceBest = !ending.rules.race } = {},
): Offer[] {
  const { rules, replay, counts } = ending;
  const best = raceBest && readKept(store, rulesKey(rules), "best");
  return [
    { label: "Watch", accept: () => replays.watch(replay) },
    ...best ? [{ label: "Race your best", accept: () => replays.race(best) }] : [],
    ...counts ? [{ label: dare, accept: () => replays.share(replay) }] : [],
  ];
}
