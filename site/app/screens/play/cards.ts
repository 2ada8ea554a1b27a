/** What the play screen says in each mode: at the start, beside the score, and at the end. */
import type { Summary } from "../../../../core/run.ts";
import { titleOf } from "../../../components/mod.ts";
import { language, t, translate } from "../../../languages/mod.ts";
import { type Card, isTouchScreen } from "../../boot/mod.ts";
import { type PlayApp, type Playing, readDays, readResults, recordKey } from "../../state/mod.ts";
import { describeStreak, nameOfMix } from "../../ui/mod.ts";
import type { Attempt } from "./attempt.ts";
import { verdict } from "./ranking.ts";
import type { Result } from "./result.ts";

export function pausedCard(): Card {
  const prompt = isTouchScreen() ? t("Tap to go on") : t("Press Space to go on");
  return { heading: t("Paused"), prompt };
}

export function startCard(app: PlayApp, attempt: Attempt): Card {
  const prompt = isTouchScreen() ? t("Tap to start") : t("Press Space to start");
  // Over a game's own title, only a screen reader gets the prompt.
  if (attempt.setup.game.titleScreen) return { heading: "", prompt };
  return { ...describeStart(app, attempt), prompt };
}

export function nameOfPlaying({ mode, setup }: Playing): string {
  return nameOfMix("saved" in mode ? mode.saved : { kind: "plain", mix: mode.mix }, setup);
}

function describeStart({ store, playing }: PlayApp, { day = "", isToday }: Attempt): Card {
  // The attempt outlasts a change that leaves its rules alone, such as a new name.
  const { mode, setup: { game } } = playing.value;
  const mix = nameOfPlaying(playing.value);
  switch (mode.kind) {
    case "daily":
      return isToday
        ? { heading: t("Daily course"), detail: dateOf(day), note: describeStreak(store) }
        : { heading: t("Past course"), detail: dateOf(day), note: t("Not for your streak") };
    case "challenge":
      return {
        heading: t("Ghost race"),
        detail: t("Beat {score}", { score: mode.summary.score }),
        note: t("{mix}, just for now", { mix }),
      };
    default: {
      const presets = Object.entries(game.presets ?? {}).map(([name, it]) => ({ name, ...it }));
      const preset = presets.find(({ name }) => name === mode.mix.mode) ?? presets.at(0);
      const note = mode.saved.kind === "recent" ? t("Not kept yet") : "";
      return { heading: mix, detail: preset && titleOf(preset), note };
    }
  }
}

function dateOf(day: string): string {
  return new Date(day).toLocaleDateString(language.value.tag, {
    dateStyle: "medium",
    timeZone: "UTC",
  });
}

/** The score to beat, or `""`. */
export function bestLabel({ store }: PlayApp, attempt: Attempt): string {
  const { mode, day = "", isToday } = attempt;
  switch (mode.kind) {
    case "daily": {
      const score: number | undefined = readDays(store)[day];
      if (!isToday) return dateOf(day);
      return score === undefined ? "" : t("Daily {score}", { score });
    }
    case "challenge":
      return t("Ghost {score}", { score: mode.summary.score });
    default: {
      const [best] = readResults(store, recordKey(attempt));
      return best ? t("Best {score}", { score: best.score }) : "";
    }
  }
}

export function endCard(app: PlayApp, attempt: Attempt, result: Result): Card {
  const prompt = isTouchScreen() ? t("Tap to play again") : t("Press Space to play again");
  const card = { ...describeEnd(app, attempt, result), prompt };
  return result.slowed ? { ...card, note: t("Slowed down, so no record") } : card;
}

function describeEnd({ store }: PlayApp, { mode, day, isToday }: Attempt, result: Result): Card {
  const { summaries: [top, bottom], summary, counts, daily, isRecord } = result;
  const detail = t("Score {score}", { score: summary.score });
  if (bottom) return verdict(top, bottom, t("Top wins"), t("Bottom wins"));
  if (mode.kind === "challenge" && counts) {
    const card = verdict(summary, mode.summary, t("You win!"), t("Ghost wins"));
    return { ...card, note: card.note ?? describeMargin(summary, mode.summary, mode.whose) };
  }
  if (mode.kind === "daily" && day) {
    const today = counts && !daily ? t("A new day has begun") : describeStreak(store);
    const note = isToday ? today : t("Course of {date}", { date: dateOf(day) });
    return { heading: daily?.isBest ? t("Day's best!") : t("Game over"), detail, note };
  }
  const { headline, detail: note } = summary.outcome ?? {};
  const usual = isRecord ? t("New best!") : t("Game over");
  return { heading: headline ? translate(headline) : usual, detail, note: note && translate(note) };
}

function describeMargin(player: Summary, { score }: Summary, whose: "own" | "sent"): string {
  const margin = player.score - score;
  if (margin < 0) return t("Behind by {margin}", { margin: -margin });
  if (margin === 0) return "";
  return whose === "sent"
    ? t("You beat your friend's {score}", { score })
    : t("You beat your own {score}", { score });
}
