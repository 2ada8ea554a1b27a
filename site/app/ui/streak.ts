/** The streak of daily courses, in words. */
import { t } from "../../languages/mod.ts";
import { type LocalStore, readDays, streakAt } from "../state/mod.ts";

/** Empty if there is none. */
export function describeStreak(store: LocalStore): string {
  const length = streakAt(readDays(store), Date.now());
  return length ? t("Streak: {length, plural, one {# day} other {# days}}", { length }) : "";
}
