// What lasts from run to run.
import type { ShopItem } from "dino/quest";

export interface Save {
  coins: number;
  /** By item name. Those of a plugin that is switched off stay here. */
  levels: Record<string, number>;
  /** The name of the hat that is worn, or "". */
  hat: string;
}

export const freshSave = (): Save => ({ coins: 0, levels: {}, hat: "" });

const isCount = (value: number): boolean => Number.isSafeInteger(value) && value > 0;

/** A stored save may hold anything. This keeps each part that makes sense. */
export function repairSave(save: Save): void {
  if (!isCount(save.coins)) save.coins = 0;
  const levels = Object.entries(save.levels ?? {});
  save.levels = Object.fromEntries(levels.filter(([, level]) => isCount(level)));
  if (typeof save.hat !== "string" || !Object.hasOwn(save.levels, save.hat)) save.hat = "";
}

export function levelOf({ levels }: Save, { name, prices }: ShopItem): number {
  return Object.hasOwn(levels, name) ? Math.min(levels[name], prices.length) : 0;
}

/** Of the next level, if there is one. */
export function priceOf(save: Save, item: ShopItem): number | undefined {
  return item.prices[levelOf(save, item)];
}

export function canAfford(save: Save, item: ShopItem): boolean {
  return save.coins >= (priceOf(save, item) ?? Infinity);
}
