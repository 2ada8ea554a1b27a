/** Ranks runs as a table of records does: by score, and then by the game's tiebreak. */
import type { Summary } from "../../../../core/run.ts";

type Standing = Pick<Summary, "score" | "outcome">;

/** Above 0 if `a` wins, below 0 if `b` does. */
export function leadOf(a: Standing, b: Standing): number {
  return a.score - b.score || (a.outcome?.tiebreak ?? 0) - (b.outcome?.tiebreak ?? 0);
}

/** Of equals, the first. */
export function leaderOf<Run extends Standing>(runs: readonly Run[]): Run {
  return runs.reduce((leader, next) => leadOf(next, leader) > 0 ? next : leader);
}
