/** Ranks runs as a table of records does: by score, and then by the game's tiebreak. */
import type { Summary } from "../../../../core/run.ts";
import { t } from "../../../languages/mod.ts";
import type { Card } from "../../boot/mod.ts";

type Standing = Pick<Summary, "score" | "outcome">;

/** Above 0 if `a` wins, below 0 if `b` does. */
function leadOf(a: Standing, b: Standing): number {
  return a.score - b.score || (a.outcome?.tiebreak ?? 0) - (b.outcome?.tiebreak ?? 0);
}

/** Of equals, the first. */
export function leaderOf<Run extends Standing>(runs: readonly Run[]): Run {
  return runs.reduce((leader, next) => leadOf(next, leader) > 0 ? next : leader);
}

/** The winner's score comes first, whoever that is. */
export function verdict(a: Standing, b: Standing, aWins: string, bWins: string): Card {
  const lead = leadOf(a, b);
  const [high, low] = [Math.max(a.score, b.score), Math.min(a.score, b.score)];
  const detail = t("{high} to {low}", { high, low });
  if (!lead) return { heading: t("Dead heat"), detail };
  const note = high === low ? t("On the tiebreak") : undefined;
  return { heading: lead > 0 ? aWins : bWins, detail, note };
}
