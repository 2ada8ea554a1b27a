/** What to say when the runs on the stage have ended. */
import type { Summary } from "../../../core/run.ts";
import type { Card } from "../boot/card.ts";

/** The run that lasted longest. */
export function survivor(summaries: readonly Summary[]): Summary {
  return summaries.reduce((best, next) => next.tick > best.tick ? next : best);
}

export function verdict(summaries: readonly Summary[], isRecord: boolean): Card {
  const verb = "play again";
  const [top, bottom] = summaries;
  if (bottom) {
    const winner = survivor(summaries) === top ? "Top wins" : "Bottom wins";
    const heading = top.tick === bottom.tick ? "Dead heat" : winner;
    return { heading, detail: `${top.score} to ${bottom.score}`, verb };
  }
  const { headline = isRecord ? "New best!" : "Game over", detail } = top.outcome ?? {};
  return { heading: headline, detail: `Score ${top.score}`, note: detail, verb };
}
