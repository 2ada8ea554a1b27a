/** Which of a draft's texts are worth keeping, and which go when there are too many. */
import type { Checkpoint, Draft } from "../../../formats/mod.ts";

export const MAX_CHECKPOINTS = 50;
const NEWEST_SPARED = 10;
const REST_MS = 30_000;
const LARGE_DELETION_CHARACTERS = 80;

/** In characters, of the one stretch that covers all that differs. */
export function sizeOfChange(before: string, after: string): { added: number; removed: number } {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { added: after.length - head - tail, removed: before.length - head - tail };
}

/** Why a draft's text should be kept before `next` replaces it, if it should. */
export function reasonToKeep(draft: Draft, next: string): Checkpoint["reason"] | undefined {
  if (!draft.tab) return "start";
  if (!next || sizeOfChange(draft.source, next).removed >= LARGE_DELETION_CHARACTERS) {
    return "deletion";
  }
  if (Date.now() - draft.editedAt >= REST_MS) return "rest";
}

export function checkpointOf(draft: Draft, reason: Checkpoint["reason"]): Checkpoint {
  return { source: draft.source, at: draft.editedAt, reason };
}

/**
 * Oldest first, each text once. Past the limit, the one goes that leaves the smallest gap for its
 * age, so that the past thins out evenly. The first and the newest stay, and clashes go last.
 */
export function thin(checkpoints: readonly Checkpoint[]): Checkpoint[] {
  const byTime = (a: Checkpoint, b: Checkpoint) => a.at - b.at;
  const sorted = checkpoints.toSorted(byTime);
  const bySource = new Map(sorted.map((each) => [each.source, each]));
  if (sorted[0]?.reason === "start") bySource.set(sorted[0].source, sorted[0]);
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
