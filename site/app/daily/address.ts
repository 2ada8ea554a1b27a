/** Opens the app on today's course. */
export const DAILY_FRAGMENT = "#daily";
