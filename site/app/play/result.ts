/** Settles a bout that has ended: its replay, its record, and what its card says. */
import { makeReplay, type Replay } from "../../../core/replay/replay.ts";
import type { Summary } from "../../../core/run.ts";
import type { Card } from "../boot/card.ts";
import { addResult, rulesKey } from "../storage/records.ts";
import { keepIfBest, keepLatest } from "../storage/replays.ts";
import { type Bout, setupOf } from "./bout.ts";
import type { Fittings } from "./fittings.ts";
import type { Offer } from "./notice.ts";
import { isEarned } from "./recorder.ts";
import { survivor, verdict } from "./verdict.ts";

const PRACTICE = "Slowed down, so no record";

/** `slowed` is whether any of its ticks was slowed or stepped. */
export async function settle(
  bout: Bout,
  summaries: readonly Summary[],
  slowed: boolean,
  { store, launcher, library, offersAfter, onFailedRun }: Fittings,
): Promise<{ card: Card; offers: readonly Offer[] }> {
  const { rules, round, fault } = bout;
  const [key, setup, summary] = [rulesKey(rules), setupOf(bout), survivor(summaries)];
  const input = bout.inputs[summaries.indexOf(summary)];
  const replay: Replay = makeReplay({
    setup,
    library: library(),
    recording: input.changes,
    summary,
    fault,
    daily: round?.daily,
  });
  keepLatest(store, key, replay);
  if (fault) onFailedRun?.(fault, replay);

  const counts = !fault && !slowed &&
    await isEarned(summary, setup, input, launcher).catch(() => false);
  if (counts) keepIfBest(store, key, replay, summary.outcome?.tiebreak);
  const usual = verdict(summaries, counts && addResult(store, rules, summary));
  const ending = { rules, summary, replay, counts };
  const judged = round?.judge(ending);
  return {
    card: { ...usual, ...judged?.card, ...slowed && { note: PRACTICE } },
    offers: judged?.offers ?? offersAfter(ending),
  };
}
