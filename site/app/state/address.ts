/** The choices that the page's address carries. */
import type { Notify } from "./notices.ts";

export function readAddress(games: string[], notify: Notify): { game: string; seed?: number } {
  const query = new URLSearchParams(location.search);
  const asked = query.get("game")?.trim() || games[0];
  const game = games.find((name) => name === asked.toLowerCase());
  if (!game) notify(`There is no game "${asked}" here. Try ${games.join(" or ")}.`);

  const digits = query.get("seed")?.trim() ?? "";
  const seed = /^\d+$/.test(digits) && Number.isSafeInteger(+digits) ? +digits : undefined;
  if (digits && seed === undefined) notify(`The seed "${digits}" is not a whole number from 0 up.`);
  return { game: game ?? games[0], seed };
}

/** So that a reload, such as an update's, comes back to this game. */
export function showInAddress(game: string): void {
  const url = new URL(location.href);
  url.searchParams.set("game", game);
  history.replaceState(null, "", url);
}

/** Takes the fragment out of the address, with no reload and no new entry in the history. */
export function dropFragment(): void {
  history.replaceState(null, "", location.pathname + location.search);
}

export const WORKSHOP_FRAGMENT = "#workshop";

/** What each link to this app starts with. */
export function appAddress(): string {
  return new URL(".", document.baseURI).href;
}
