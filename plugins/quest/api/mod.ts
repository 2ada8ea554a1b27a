/**
 * How a plugin adds to Dino Quest: missions, things to buy, and the events that Quest's mods share.
 * It holds no plugin, so what you add is simply unused in a run without the mod that reads it.
 * @module
 */
export { BossDefeated, Bounced, Equipped, RegionEntered, Rewarded } from "./events.ts";
export { type Mission, mission } from "./mission.ts";
export { type ShopItem, shopItem } from "./shop-item.ts";
