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
import { DAILY_FRAGMENT } from "./address.ts";
import { addDay, dayAt, readDays, seedOf, streakAt } from "./streak.ts";

/** Puts today's course on the stage, and leaves the player's own choices as they are. */
export async function playDaily(arcade: Arcade): Promise<void> {
  const { game, key } = await dailyRules(arcade);
  const visit = await unpack(arcade, { guests: [], game });
  const contest = { key, round: () => roundOf(arcade, dayAt(Date.now())) };
  await arcade.visit({ ...visit, contest });
}

/** The game, and the `rulesKey` of its defaults. */
export async function dailyRules({ booted }: Arcade): Promise<{ game: string; key: string }> {
  const { GAMES, loadPlugin } = booted.catalogue;
  const [[game, names]] = Object.entries(GAMES);
  return { game, key: rulesKey({ plugins: await Promise.all(names.map(loadPlugin)) }) };
}

function roundOf(arcade: Arcade, day: string): Round {
  const { store } = arcade;
  return {
    seed: seedOf(day),
    daily: day,
    opening: { heading: "Daily course", detail: day, note: describeStreak(arcade) },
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
  const lines = [score, describeStreak(arcade), appAddress() + DAILY_FRAGMENT];
  const text = lines.filter(Boolean).join("\n");
  if (navigator.canShare?.({ text }) && !await share({ text })) return;
  try {
    await navigator.clipboard.writeText(text);
    tell("Result copied. Paste it to a friend.");
  } catch {
    tell(`Copying is blocked here. ${text}`);
  }
}
