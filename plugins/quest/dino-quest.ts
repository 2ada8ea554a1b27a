// This file switches on Dino Quest's four mods. Each is in a file of its own, with its parts beside
// it. Change any of them, or add a mission or something to buy here.
import { definePlugin } from "dino";
import coins from "dino/coins";
import { mission } from "dino/quest";
import runner, { Jumped } from "dino/runner";
import bosses from "./bosses.ts";
import missions from "./missions.ts";
import terrain from "./terrain.ts";
import upgrades from "./upgrades.ts";

export default definePlugin({
  name: "dino-quest",
  title: "Dino Quest",
  description: "Dino Quest, my way.",
  requires: [runner, coins, terrain, bosses, missions, upgrades],
  adds: [mission({ name: "my-mission", title: "Jump 25 times", event: Jumped, goal: 25 })],
});
