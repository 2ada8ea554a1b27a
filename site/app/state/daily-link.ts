/** Links to a daily course: `#daily-2031-04-30` for that day's, and `#daily` for today's. */

export interface DailyLink {
  /** As it was written, so it may be no date at all. None for today. */
  readonly date?: string;
}

const DAILY_LINK = /#daily(?![a-z])([-=/]?[\w/-]*)/i;

export function dailyFragment(day: string): string {
  return `#daily-${day}`;
}

/** Finds one in an address or a message. */
export function findDailyLink(text: string): DailyLink | undefined {
  const [link, suffix] = DAILY_LINK.exec(text) ?? [];
  if (!link) return undefined;
  return suffix ? { date: suffix.replace(/^-/, "") } : {};
}
