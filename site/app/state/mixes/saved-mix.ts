import { identityOf, type Mix, QUEST_MIX, QUEST_NAME, switchedMods } from "../../../session/mod.ts";

export interface SavedMix {
  readonly id: string;
  /**
   * A `plain` mix is a game by itself or Dino Quest, and only its mode can change. An `own` one was
   * made or kept here. A `recent` one was received and played, and gives way to newer ones unless it
   * is kept.
   */
  readonly kind: "plain" | "own" | "recent";
  readonly mix: Mix;
  /** What the player or its author has called it. Without one, it goes by what it holds. */
  readonly name?: string;
  /** The draft or the gallery's entry that it came from, such as `draft:ID` or `entry:ID`. */
  readonly origin?: string;
  /** The names of its guests that the library does not have, as when storage is blocked. */
  readonly missing?: readonly string[];
}

export const QUEST_ID = `mix:${QUEST_NAME}`;

/** Whether it is Dino Quest just as it comes, in any mode. */
export function isQuest(mix: Mix): boolean {
  return differOnlyInMode(mix, QUEST_MIX);
}

/** The id of the plain mix of this mix's game. */
export function plainIdOf({ game, guests }: Mix): string {
  // A guest may have a built-in game's name, and each has a plain mix of its own.
  return guests?.some(({ name }) => name === game) ? `guest:${game}` : `game:${game}`;
}

/** Whether two mixes are the same choice, whatever their modes. */
export function differOnlyInMode(a: Mix, b: Mix): boolean {
  return fingerprint(a) === fingerprint(b);
}

function fingerprint(mix: Mix): string {
  const { game, without = [], tuning = {}, skin, seed, guests = [] } = mix;
  const values = Object.entries(tuning).flatMap(([plugin, own]) =>
    Object.entries(own).map(([key, value]) => `${plugin}.${key}=${value}`)
  );
  const lists = [switchedMods(mix), without, values, guests.map(identityOf)].map((list) =>
    list.toSorted()
  );
  return JSON.stringify([game, skin, seed, lists]);
}
