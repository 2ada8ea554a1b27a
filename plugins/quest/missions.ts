import { definePlugin } from "dino";
import runner from "dino/runner";

export default definePlugin({
  name: "missions",
  title: "Missions",
  description: "Three goals at a time, and a rank to raise.",
  requires: [runner],
});
