import { defineEvent } from "dino";
import { Equipped, mission } from "dino/quest";
import { HATS } from "./upgrades-items.ts";

export const Banked = defineEvent<{ coins: number }>("Banked");

const banking = { event: Banked, count: ({ coins }: { coins: number }) => coins };

export const MISSIONS = [
  mission({ name: "shopper", title: "Buy something in the shop", event: Equipped, goal: 1 }),
  mission({
    name: "hatter",
    title: "Own a hat",
    event: Equipped,
    count: ({ item }) => HATS.some(({ name }) => name === item),
    goal: 1,
    rank: 2,
  }),
  mission({ name: "saver", title: "Bank 500 coins", ...banking, goal: 500, rank: 3 }),
  mission({
    name: "upgrader",
    title: "Get an ability to level 2",
    event: Equipped,
    count: ({ level }) => level >= 2,
    goal: 1,
    rank: 4,
  }),
  mission({ name: "banker", title: "Bank 3000 coins", ...banking, goal: 3000, rank: 6 }),
];
