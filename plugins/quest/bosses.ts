import { definePlugin } from "dino";
import runner from "dino/runner";

export default definePlugin({
  name: "bosses",
  title: "Bosses",
  description: "Huge foes to beat with jump and duck alone.",
  requires: [runner],
});
