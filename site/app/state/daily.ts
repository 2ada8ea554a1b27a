/** The calendar of daily courses, and the days on which this device has played them. */
import * as v from "valibot";
import { t } from "../../languages/mod.ts";
import { type BackedUpKind, type LocalStore, mergeEach } from "./storage/mod.ts";

const DAY_MS = 86_400_000;
/** A run that is under way at midnight has this long to end, and still count for its day. */
const GRACE_MS = 3_600_000;

const DAY = v.pipe(v.string(), v.isoDate());
/** The best score of each day that was played, by its date in UTC. */
export type Days = Readonly<Record<string, number>>;

export const DAYS: BackedUpKind<Days> = {
  key: "daily/days",
  schema: v.record(DAY, v.number()),
  describe: (count) =>
    t("{count, plural, one {# daily result} other {# daily results}}", { count }),
  count: (days) => Object.keys(days).length,
  merge: mergeEach((ours = {}, theirs) => withBest(ours, theirs)),
};

/** Such as `2026-12-25`. */
export function dayAt(timeMs: number): string {
  return new Date(timeMs).toISOString().slice(0, 10);
}

/** The date's own digits, so that anyone can play a day's course by its seed. */
export function seedOf(day: string): number {
  return Number(day.replaceAll("-", ""));
}

/** The earlier day that a link's date names, or none for today. It throws if there is no such course. */
export function pastDayOf(date: string | undefined, nowMs: number): string | undefined {
  const today = dayAt(nowMs);
  if (date === undefined || date === today) return undefined;
  const timeMs = Date.parse(date);
  // Parsing turns 30 February into a day in March, so the date must come back as it was written.
  if (!v.is(DAY, date) || Number.isNaN(timeMs) || dayAt(timeMs) !== date) {
    throw new Error(
      t("This daily link's date is damaged. It should look like {today}.", { today }),
    );
  }
  if (date > today) {
    throw new Error(
      t("The course for {date} is not open yet. By this device it is {today} (UTC).", {
        date,
        today,
      }),
    );
  }
  return date;
}

/** The date of the daily course that a run says it is on, if its seed bears that out. */
export function claimedDay({ daily, seed }: { daily?: string; seed: number }): string | undefined {
  return daily && seedOf(daily) === seed ? daily : undefined;
}

export function readDays(store: LocalStore): Days {
  return store.read(DAYS) ?? {};
}

/** Days played in a row. A streak stands until a whole day has been missed. */
export function streakAt(days: Days, nowMs: number): number {
  const played = (daysAgo: number) => dayAt(nowMs - daysAgo * DAY_MS) in days;
  const last = played(0) ? 0 : 1;
  let length = 0;
  while (played(last + length)) length++;
  return length;
}

/** Keeps a result on a day's course, unless that day is past. Says whether it counted. */
export function addDay(store: LocalStore, day: string, score: number, nowMs: number): boolean {
  if (day !== dayAt(nowMs) && day !== dayAt(nowMs - GRACE_MS)) return false;
  store.write(DAYS, withBest(readDays(store), { [day]: score }));
  return true;
}

function withBest(days: Days, more: Days): Days {
  const merged = { ...days };
  for (const [day, score] of Object.entries(more)) {
    merged[day] = Math.max(score, days[day] ?? score);
  }
  return merged;
}
