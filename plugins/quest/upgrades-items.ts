// What the shop sells, unless other plugins add more.
import type { ShopItem } from "dino/quest";
import * as art from "./upgrades-art.ts";

const ABILITIES: ShopItem[] = [
  {
    name: "magnet",
    title: "Magnet",
    description: "Pulls in coins, further at each level.",
    prices: [60, 300, 1500],
    look: art.magnet,
  },
  {
    name: "shield",
    title: "Shield",
    description: "Takes one hit a run for each level.",
    prices: [150, 1000, 9000],
    look: art.shield,
  },
  {
    name: "rich-coins",
    title: "Rich coins",
    description: "Coins bank 25% more for each level.",
    prices: [200, 700, 2500, 6000],
    look: art.coin,
  },
  {
    name: "glider",
    title: "Glider",
    description: "Keep holding jump to float down.",
    prices: [250, 900],
    look: art.glider,
  },
  {
    name: "air-jump",
    title: "Air jump",
    description: "One jump in mid-air for each level.",
    prices: [500, 7000],
    look: art.arrows,
  },
];

export const HATS: ShopItem[] = [
  { name: "party-hat", title: "Party hat", prices: [20], look: art.partyHat },
  { name: "cap", title: "Cap", prices: [120], look: art.cap },
  { name: "top-hat", title: "Top hat", prices: [400], look: art.topHat },
  { name: "viking-helmet", title: "Viking helmet", prices: [3500], look: art.helmet },
  { name: "wizard-hat", title: "Wizard hat", prices: [15000], look: art.wizardHat },
  { name: "crown", title: "Crown", prices: [40000], look: art.crown },
].map((item) => ({ ...item, hat: true }));

export const ITEMS = [...ABILITIES, ...HATS];

export function checkItems(items: readonly ShopItem[]): void {
  items.forEach((item, index) => {
    const problem = problemOf(item, items.slice(0, index));
    if (problem) throw new Error(`Cannot sell "${item?.name ?? item?.title}": ${problem}.`);
  });
}

function problemOf(item: ShopItem, earlier: readonly ShopItem[]): string | undefined {
  const { name, title, prices, look, hat } = item ?? {};
  const isPrice = (price: number) => Number.isSafeInteger(price) && price >= 0;
  if (!/^[a-z][\w-]*$/i.test(name ?? "")) return 'give it a name such as "top-hat"';
  if (earlier.some((other) => other.name === name)) return "another item has that name";
  if (typeof title !== "string") return "give it a title";
  if (!Array.isArray(prices) || !prices.length || !prices.every(isPrice)) {
    return "its prices must be a list of whole numbers, such as [100]";
  }
  if (hat && prices.length > 1) return "a hat has only one price";
  if (!look?.w) return "its look must come from defineSprite";
}
