/** Which of a draft's texts are worth keeping, and which go when there are too many. */
import { codeOf } from "../../../../core/guest.ts";
import type { Checkpoint, Draft } from "../../../formats/mod.ts";
import { textOf } from "./files.ts";

export const MAX_CHECKPOINTS = 50;
const NEWEST_SPARED = 10;
const REST_MS = 30_000;
const LARGE_DELETION_CHARACTERS = 80;

/** The one stretch of `before` that covers all that differs, and what `after` has in its place. */
export function changeBetween(before: string, after: string) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/** Why a draft should be kept before one of its files changes, if it should. */
export function reasonToKeep(
  draft: Draft,
  before: string,
  after: string,
): Checkpoint["reason"] | undefined {
  if (!draft.tab) return "start";
  const { from, to } = changeBetween(before, after);
  if (!after || to - from >= LARGE_DELETION_CHARACTERS) return "deletion";
  if (Date.now() - draft.editedAt >= REST_MS) return "rest";
}

export function checkpointOf(draft: Draft, reason: Checkpoint["reason"]): Checkpoint {
  return { ...textOf(draft), at: draft.editedAt, reason };
}

/**
 * Oldest first, each text once. Past the limit, the one goes that leaves the smallest gap for its
 * age, so that the past thins out evenly. The first and the newest stay, and clashes go last.
 */
export function thin(checkpoints: readonly Checkpoint[]): Checkpoint[] {
  const byTime = (a: Checkpoint, b: Checkpoint) => a.at - b.at;
  const sorted = checkpoints.toSorted(byTime);
  const bySource = new Map(sorted.map((each) => [codeOf(each), each]));
  if (sorted[0]?.reason === "start") bySource.set(codeOf(sorted[0]), sorted[0]);
  const kept = [...bySource.values()].sort(byTime);

  while (kept.length > MAX_CHECKPOINTS) {
    const newest = kept[kept.length - 1].at;
    const worths = kept.slice(1, -NEWEST_SPARED).map(({ reason }, before) => {
      const gapShare = (kept[before + 2].at - kept[before].at) / (newest - kept[before].at + 1);
      return reason === "clash" ? 1 + gapShare : gapShare;
    });
    kept.splice(1 + worths.indexOf(Math.min(...worths)), 1);
  }
  return kept;
}
