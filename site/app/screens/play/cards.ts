/** What the play screen says in each mode: at the start, beside the score, and at the end. */
import type { Summary } from "../../../../core/run.ts";
import type { Card } from "../../boot/mod.ts";
import { type App, readDays, readResults, recordKey } from "../../state/mod.ts";
import { describeStreak } from "../../ui/mod.ts";
import type { Attempt } from "./attempt.ts";
import type { Result } from "./result.ts";

export const PAUSED_CARD: Card = { heading: "Paused", verb: "go on" };

export function startCard({ store }: App, { mode, setup: { game }, day, isToday }: Attempt): Card {
  const verb = "start";
  switch (mode.kind) {
    case "daily":
      return isToday
        ? { heading: "Daily course", detail: day, note: describeStreak(store), verb }
        : { heading: "Past course", detail: day, note: "Not for your streak", verb };
    case "challenge":
      return { heading: "Ghost race", detail: `Beat ${mode.summary.score}`, verb };
    default:
      return { heading: game.title ?? game.name, verb };
  }
}

/** The score to beat, or `""`. */
export function bestLabel({ store }: App, attempt: Attempt): string {
  const { mode, day = "", isToday } = attempt;
  switch (mode.kind) {
    case "daily":
      return isToday ? `Daily ${readDays(store)[day] ?? ""}`.trim() : day;
    case "challenge":
      return `Ghost ${mode.summary.score}`;
    default: {
      const [best] = readResults(store, recordKey(attempt));
      return best ? `Best ${best.score}` : "";
    }
  }
}

export function endCard(app: App, attempt: Attempt, result: Result): Card {
  const card = { ...describeEnd(app, attempt, result), verb: "play again" };
  return result.slowed ? { ...card, note: "Slowed down, so no record" } : card;
}

function describeEnd({ store }: App, { mode, day, isToday }: Attempt, result: Result): Card {
  const { summaries: [top, bottom], summary, counts, daily, isRecord } = result;
  const detail = `Score ${summary.score}`;
  if (bottom) {
    const winner = summary === top ? "Top wins" : "Bottom wins";
    const heading = top.tick === bottom.tick ? "Dead heat" : winner;
    return { heading, detail: `${top.score} to ${bottom.score}` };
  }
  if (mode.kind === "challenge" && counts) return againstGhost(summary, mode.summary);
  if (mode.kind === "daily") {
    const today = counts && !daily ? "A new day has begun" : describeStreak(store);
    const note = isToday ? today : `Course of ${day}`;
    return { heading: daily?.isBest ? "Day's best!" : "Game over", detail, note };
  }
  const { headline = isRecord ? "New best!" : "Game over", detail: note } = summary.outcome ?? {};
  return { heading: headline, detail, note };
}

/** Ranks the two as a table of records would. */
function againstGhost(player: Summary, ghost: Summary): Card {
  const margin = player.score - ghost.score;
  const lead = margin || (player.outcome?.tiebreak ?? 0) - (ghost.outcome?.tiebreak ?? 0);
  const detail = `${player.score} to ${ghost.score}`;
  if (!lead) return { heading: "Dead heat", detail };
  const note = margin
    ? `${lead > 0 ? "Ahead" : "Behind"} by ${Math.abs(margin)}`
    : "On the tiebreak";
  return { heading: lead > 0 ? "You win!" : "Ghost wins", detail, note };
}
