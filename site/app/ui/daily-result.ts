/** The daily course's result, in words. */
import { t } from "../../languages/mod.ts";
import { appAddress, dailyFragment, type LocalStore, readDays } from "../state/mod.ts";
import { share } from "./send.ts";
import { describeStreak } from "./streak.ts";

/** Sends a day's best by the system's sheet, or copies it, or at the least shows it. */
export async function shareDailyResult(
  store: LocalStore,
  day: string,
  tell: (text: string) => void,
): Promise<void> {
  const score = t("Dino Arcade daily course, {day}: {best}", { day, best: readDays(store)[day] });
  const lines = [score, describeStreak(store), appAddress() + dailyFragment(day)];
  const text = lines.filter(Boolean).join("\n");
  if (navigator.canShare?.({ text }) && !await share({ text })) return;
  try {
    await navigator.clipboard.writeText(text);
    tell(t("Result copied. Paste it to a friend."));
  } catch {
    tell(t("Copying is blocked here. {text}", { text }));
  }
}
