/** The daily course's result, in words. */
import { appAddress, dailyFragment, type LocalStore, readDays, streakAt } from "../state/mod.ts";
import { share } from "./send.ts";

/** Empty if there is none. */
export function describeStreak(store: LocalStore): string {
  const length = streakAt(readDays(store), Date.now());
  return length ? `Streak: ${length} ${length === 1 ? "day" : "days"}` : "";
}

/** Sends a day's best by the system's sheet, or copies it, or at the least shows it. */
export async function shareDailyResult(
  store: LocalStore,
  day: string,
  tell: (text: string) => void,
): Promise<void> {
  const score = `Dino Arcade daily course, ${day}: ${readDays(store)[day]}`;
  const lines = [score, describeStreak(store), appAddress() + dailyFragment(day)];
  const text = lines.filter(Boolean).join("\n");
  if (navigator.canShare?.({ text }) && !await share({ text })) return;
  try {
    await navigator.clipboard.writeText(text);
    tell("Result copied. Paste it to a friend.");
  } catch {
    tell(`Copying is blocked here. ${text}`);
  }
}
