import { definePlugin } from "dino";
import runner from "dino/runner";

export default definePlugin({
  name: "terrain",
  title: "Terrain",
  description: "Pits, ledges and springboards, through changing regions.",
  requires: [runner],
});
