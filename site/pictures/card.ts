/** The pictures on the app's cards. */
import { codeOf } from "../../core/guest.ts";
import { hashState } from "../../core/kernel/mod.ts";
import type { Mix } from "../session/mod.ts";

/** In pixels: enough for a card 160 CSS pixels wide, on a screen with three to each. */
export const CARD_SIZE = { w: 480, h: 320 };

/** Mixes with one key have one picture. A card shows neither tuning nor a seed. */
export function keyOf({ game, mode, mods = [], without = [], skin, guests = [] }: Mix): string {
  const code = guests.length ? hashState(guests.map(({ guest }) => codeOf(guest))) : "";
  return [game, mode, mods.toSorted(), without.toSorted(), skin, code].join("/");
}
