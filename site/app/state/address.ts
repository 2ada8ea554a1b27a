/** The choices that the page's address carries. */
import { language, t } from "../../languages/mod.ts";
import type { Navigation } from "./navigation.ts";
import type { Notify } from "./notices.ts";

export interface Address {
  readonly game?: string;
  readonly seed?: number;
  /** Once the player has chosen something else, a reload must not go back to that game. */
  forgetGame(): void;
}

export function readAddress(games: string[], navigation: Navigation, notify: Notify): Address {
  const query = new URLSearchParams(location.search);
  const asked = query.get("game")?.trim();
  const game = games.find((name) => name === asked?.toLowerCase());
  if (asked && !game) {
    const others = new Intl.ListFormat(language.value.tag, { type: "disjunction" }).format(games);
    notify(t('There is no game "{asked}" here. Try {others}.', { asked, others }));
  }

  const forgetGame = () => navigation.setAddress(({ searchParams }) => searchParams.delete("game"));
  return { game, seed: readSeed(notify), forgetGame };
}

export function readSeed(notify: Notify): number | undefined {
  const digits = new URLSearchParams(location.search).get("seed")?.trim() ?? "";
  const seed = /^\d+$/.test(digits) && Number.isSafeInteger(+digits) ? +digits : undefined;
  if (digits && seed === undefined) {
    notify(t('The seed "{digits}" is not a whole number from 0 up.', { digits }));
  }
  return seed;
}

export const WORKSHOP_FRAGMENT = "#workshop";

/** What each link to this app starts with. */
export function appAddress(): string {
  return new URL(".", document.baseURI).href;
}
