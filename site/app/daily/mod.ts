/**
 * The daily course: the first game under its default rules, seeded from the date in UTC.
 * @module
 */
import type { Arcade } from "../arcade.ts";
import { offersAfter } from "../challenge/offers.ts";
import type { Round } from "../play/contest.ts";
import { share } from "../share/send.ts";
import { appAddress } from "../share/sheet.tsx";
import { unpack } from "../share/unpack.ts";
import { rulesKey } from "../storage/records.ts";
import { dailyFragment, type DailyLink } from "./address.ts";
import { addDay, dayAt, pastDayOf, readDays, seedOf, streakAt } from "./streak.ts";

/** Puts a link's course on the stage, or else today's. The player's own choices stay as they are. */
export async function playDaily(arcade: Arcade, { date }: DailyLink = {}): Promise<void> {
  const past = pastDayOf(date, Date.now());
  const { game, key } = await dailyRules(arcade);
  const visit = await unpack(arcade, { guests: [], game });
  const round = () => past ? pastRound(arcade, past) : todaysRound(arcade);
  await arcade.visit({ ...visit, contest: { key, round } });
}

/** The game, and the `rulesKey` of its defaults. */
export async function dailyRules({ booted }: Arcade): Promise<{ game: string; key: string }> {
  const { GAMES, loadPlugin } = booted.catalogue;
  const [[game, names]] = Object.entries(GAMES);
  return { game, key: rulesKey({ plugins: await Promise.all(names.map(loadPlugin)) }) };
}

/** It counts for no day's best and no streak. */
function pastRound(arcade: Arcade, day: string): Round {
  return {
    seed: seedOf(day),
    daily: day,
    opening: { heading: "Past course", detail: day, note: "Not for your streak" },
    mark: () => day,
    judge: (ending) => ({
      card: {
        heading: "Game over",
        detail: `Score ${ending.summary.score}`,
        note: `Course of ${day}`,
      },
      offers: offersAfter(arcade, ending, { raceBest: false }),
    }),
  };
}

function todaysRound(arcade: Arcade): Round {
  const { store } = arcade;
  const day = dayAt(Date.now());
  return {
    seed: seedOf(day),
    daily: day,
    opening: { heading: "Daily course", detail: day, note: describeStreak(arcade) },
    isOutdated: () => day !== dayAt(Date.now()),
    mark() {
      const best = readDays(store)[day];
      return best === undefined ? "Daily" : `Daily ${best}`;
    },
    judge(ending) {
      const { summary: { score }, counts } = ending;
      const before = readDays(store)[day];
      const counted = counts && addDay(store, day, score, Date.now());
      const card = {
        heading: counted && score > before ? "Day's best!" : "Game over",
        detail: `Score ${score}`,
        note: counts && !counted ? "A new day has begun" : describeStreak(arcade),
      };
      const result = { label: "Share result", accept: () => shareResult(arcade, day) };
      const offers = offersAfter(arcade, ending, { raceBest: false });
      return { card, offers: counted ? [...offers, result] : offers };
    },
  };
}

/** Empty if there is none. */
export function describeStreak({ store }: Arcade): string {
  const length = streakAt(readDays(store), Date.now());
  return length ? `Streak: ${length} ${length === 1 ? "day" : "days"}` : "";
}

/** Sends a day's best by the system's sheet, or copies it, or at the least shows it. */
export async function shareResult(
  arcade: Arcade,
  day: string,
  tell: (text: string) => void = arcade.notify,
): Promise<void> {
  const score = `Dino Arcade daily course, ${day}: ${readDays(arcade.store)[day]}`;
  const lines = [score, describeStreak(arcade), appAddress() + dailyFragment(day)];
  const text = lines.filter(Boolean).join("\n");
  if (navigator.canShare?.({ text }) && !await share({ text })) return;
  try {
    await navigator.clipboard.writeText(text);
    tell("Result copied. Paste it to a friend.");
  } catch {
    tell(`Copying is blocked here. ${text}`);
  }
}
