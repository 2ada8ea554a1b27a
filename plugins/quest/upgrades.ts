import { definePlugin } from "dino";
import runner from "dino/runner";

export default definePlugin({
  name: "upgrades",
  title: "Upgrades",
  description: "Bank your coins, and buy abilities and hats.",
  requires: [runner],
});
