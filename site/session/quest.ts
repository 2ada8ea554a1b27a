/** Dino Quest, the one mix that is built in. */
import { QUEST_MODS } from "../../plugins/mod.ts";
import type { Mix } from "./mix.ts";

/** What `?game=` and `--game` call it, unless a guest's game has that name. */
export const QUEST_NAME = "quest";

export const QUEST_MIX = { game: "runner", mods: ["coins", ...QUEST_MODS] } as const satisfies Mix;

/** Whether all of Dino Quest is in a mix, with no guest standing in for a part. It may have more. */
export function hasQuest({ game, mods = [], guests = [] }: Mix): boolean {
  return game === QUEST_MIX.game && QUEST_MIX.mods.every((name) => mods.includes(name)) &&
    !guests.some(({ name }) => QUEST_MIX.mods.includes(name));
}
