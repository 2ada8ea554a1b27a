import { defineSlot, type Sprite } from "dino";

/** Something to buy with banked coins. To give it an effect, listen for `Equipped`. */
export interface ShopItem {
  /** The save knows it by this name, so keep it the same. */
  readonly name: string;
  /** What the shop calls it. */
  readonly title: string;
  /** One short line that says what it does. */
  readonly description?: string;
  /** In coins: one price for each level. */
  readonly prices: readonly number[];
  /** Its picture in the shop. */
  readonly look: Sprite;
  /** Whether the dino wears `look` on its head. It wears one hat at a time. */
  readonly hat?: boolean;
}

/**
 * Adds something to the shop.
 *
 * ```ts
 * adds: [shopItem({ name: "fez", title: "Fez", prices: [200], look: fez, hat: true })],
 * ```
 */
export const shopItem = defineSlot<ShopItem>("shop-item");
