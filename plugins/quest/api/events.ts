import { defineEvent } from "dino";

/** The dino has run into a new region. The one that a run starts in does not count. */
export const RegionEntered = defineEvent<{ region: string }>("RegionEntered");
/** A springboard has thrown the dino up. */
export const Bounced = defineEvent("Bounced");
/** A boss has lost the last of its health. */
export const BossDefeated = defineEvent<{ boss: string }>("BossDefeated");
/** Emit this to pay coins into the player's bank. */
export const Rewarded = defineEvent<{ coins: number }>("Rewarded");
/** The player owns this item of the shop, at a level from 1. It comes as a run starts, and when one is bought. */
export const Equipped = defineEvent<{ item: string; level: number }>("Equipped");
