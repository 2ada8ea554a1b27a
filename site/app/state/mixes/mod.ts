/**
 * The mixes on this device: each game's plain one, Dino Quest, the player's own, and those that
 * were received and played but not kept.
 * @module
 */
export { adoptReleasedSettings } from "./released.ts";
export type { SavedMix } from "./saved-mix.ts";
export { differOnlyInMode, isQuest, plainIdOf, QUEST_ID } from "./saved-mix.ts";
export { type Mixes, openMixes } from "./store.ts";
export { MAX_MIX_NAME_LENGTH, OWN_MIXES } from "./stored.ts";
