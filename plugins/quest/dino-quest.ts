// Switches on Dino Quest's four mods. Change any of their files, or add a mission here.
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
