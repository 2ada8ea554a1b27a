/**
 * A paused run that is above the best. It is stored as the pause begins, since a page gets no time
 * when it closes, and becomes a record once it is plain that it will never be finished.
 */
import * as v from "valibot";
import type { Summary } from "../../../../core/run.ts";
import { t } from "../../../languages/mod.ts";
import {
  addDay,
  addResult,
  keepIfBest,
  type PlayApp,
  prepareChallenge,
  readDays,
  readResults,
  recordKey,
  REPLAY_SCHEMA,
  TO_REPLAY_2,
} from "../../state/mod.ts";
import type { Attempt } from "./attempt.ts";
import { leaderOf } from "./ranking.ts";
import { hasCosmeticGuest, replayOf } from "./result.ts";

/** By the key of its table of records. */
const UNFINISHED = {
  key: "unfinished/",
  schema: v.object({
    /** When it was paused, in milliseconds since 1970. */
    at: v.number(),
    /** The date that it counts for, if it is on that day's course. */
    day: v.optional(v.string()),
    /** Whether it must be played again to count, since a cosmetic guest may have bent it. */
    needsCheck: v.boolean(),
    replay: REPLAY_SCHEMA,
  }),
  migrations: [TO_REPLAY_2],
};

/** `reached` says where each of the attempt's runs stood at the pause. */
export function storeIfBest(
  { store }: PlayApp,
  attempt: Attempt,
  reached: readonly Pick<Summary, "tick" | "score">[],
): void {
  const { run, tick, score } = leaderOf(
    attempt.runs.map((run, index) => ({ run, ...reached[index] })),
  );
  const key = recordKey(attempt);
  const day = attempt.isToday ? attempt.day : undefined;
  const best = readResults(store, key).at(0)?.score ?? 0;
  if (score <= Math.min(best, (day ? readDays(store)[day] : undefined) ?? best)) return;
  const replay = replayOf(attempt, run, { tick, score });
  const needsCheck = hasCosmeticGuest(attempt);
  store.write(UNFINISHED, { at: Date.now(), day, needsCheck, replay }, key);
}

/** The run has ended, and its result has been saved. */
export function forgetUnfinished({ store }: PlayApp, attempt: Attempt): void {
  store.write(UNFINISHED, undefined, recordKey(attempt));
}

/** Call it when no run is under way. One that cannot be checked now stays for the next call. */
export async function recordUnfinished(app: PlayApp): Promise<void> {
  const { store } = app;
  for (const [key, { at, day, needsCheck, replay }] of store.readAll(UNFINISHED)) {
    const checked = needsCheck && await prepareChallenge(replay, "own", app.sandbox);
    // Another call, or a later pause, may have come during the check.
    if (store.read(UNFINISHED, key)?.at !== at) continue;
    store.write(UNFINISHED, undefined, key);
    if (checked && !checked.verification.earned) continue;

    const { score } = replay;
    keepIfBest(store, key, replay);
    addResult(store, key, replay.plugins, { score });
    if (day) addDay(store, day, score, at);
    const text = t("Your unfinished run of {score} is in your records.", { score });
    app.notices.show({ kind: "news", text });
  }
}
