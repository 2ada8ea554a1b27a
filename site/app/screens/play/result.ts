/** Where a record is saved: what an attempt that has ended leaves on the device. */
import { isGuest } from "../../../../core/guest.ts";
import { makeReplay, playBack, type Replay } from "../../../../core/replay/mod.ts";
import type { Summary } from "../../../../core/run.ts";
import { withVersionNeeded } from "../../../formats/mod.ts";
import { launch, type LaunchedRun, rulesOnly } from "../../../session/mod.ts";
import {
  addDay,
  addResult,
  keepIfBest,
  keepLatest,
  type PlayApp,
  readDays,
  recordKey,
} from "../../state/mod.ts";
import type { Attempt } from "./attempt.ts";
import { leaderOf } from "./ranking.ts";

export interface Result {
  /** One for each run. */
  readonly summaries: readonly Summary[];
  /** That of the winning run, which the rest of this is about. */
  readonly summary: Summary;
  readonly replay: Replay;
  /** Whether any of its ticks was slowed or stepped. */
  readonly slowed: boolean;
  /** Not if it was slowed, or if a plugin failed or bent the result. */
  readonly counts: boolean;
  /** Whether it beat an earlier record. */
  readonly isRecord: boolean;
  /** If it counted for a day's course: whether it beat an earlier result of that day. */
  readonly daily?: { readonly isBest: boolean };
}

export function replayOf(
  { mode, setup, fault, day }: Attempt,
  run: LaunchedRun,
  summary: Pick<Summary, "tick" | "score">,
): Replay {
  const isAnswer = mode.kind === "challenge" && mode.whose === "sent";
  return withVersionNeeded(makeReplay({
    setup,
    library: setup.library,
    recording: run.recording(),
    summary,
    fault,
    daily: day,
    answers: isAnswer ? mode.summary.score : undefined,
  }));
}

export function hasCosmeticGuest({ setup }: Attempt): boolean {
  return setup.plugins.some((plugin) => plugin.cosmetic && isGuest(plugin));
}

export async function saveResult(
  app: PlayApp,
  attempt: Attempt,
  summaries: readonly Summary[],
  slowed: boolean,
): Promise<Result> {
  const { store } = app;
  const { setup, fault, day, isToday } = attempt;
  const key = recordKey(attempt);
  const summary = leaderOf(summaries);
  const run = attempt.runs[summaries.indexOf(summary)];
  const replay = replayOf(attempt, run, summary);
  keepLatest(store, key, replay);

  const counts = !fault && !slowed && await isEarned(app, attempt, run, summary).catch(() => false);
  const result = { summaries, summary, replay, slowed, counts };
  if (!counts) return { ...result, isRecord: false };

  keepIfBest(store, key, replay, summary.outcome?.tiebreak);
  const isRecord = addResult(store, key, setup.plugins, summary);
  if (!day || !isToday) return { ...result, isRecord };
  const isBest = summary.score > readDays(store)[day];
  const counted = addDay(store, day, summary.score, Date.now());
  return { ...result, isRecord, daily: counted ? { isBest } : undefined };
}

/** Cosmetic guests share the rules' records, so their result counts only if it holds without them. */
async function isEarned(
  app: PlayApp,
  attempt: Attempt,
  played: LaunchedRun,
  claim: Summary,
): Promise<boolean> {
  if (!hasCosmeticGuest(attempt)) return true;
  const run = await launch(rulesOnly(attempt.setup), app.sandbox);
  const inputs = playBack(played.recording());
  for (let tick = 1; tick <= claim.tick; tick++) run.step(inputs.sample(tick, 0));
  const { tick, score, over } = await run.summary();
  run.close();
  return over && tick === claim.tick && score === claim.score;
}
