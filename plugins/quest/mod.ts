/**
 * Dino Quest's mods, which load together. What they share, and others add to, is in `api/`.
 * `dino-quest.ts` is not among them: it is the main file of a remix of the whole.
 * @module
 */
import type { Plugin } from "dino";
import bosses from "./bosses.ts";
import missions from "./missions.ts";
import terrain from "./terrain.ts";
import upgrades from "./upgrades.ts";

export { bosses };

/** In the order of `QUEST_MODS` in the catalogue, which finds them by position. */
export const questMods: readonly Plugin[] = [terrain, bosses, missions, upgrades];
