import { definePlugin } from "dino";
import floor from "dino/floor";
import runner, { Spawned } from "dino/runner";

export default definePlugin({
  name: "ledge",
  title: "Ledges",
  description: "Take the high road, over the cacti.",
  requires: [runner, floor],
  init: (game) =>
    game.on(Spawned, ({ obstacle: { x, y, kind }, speed }) => {
      if (kind === "cactus-tall") game.spawn(game.use(floor).ledges, { x, y: y - 20, w: speed });
    }),
});
