// Changes the tuning. It multiplies, so it stacks with presets and with other mods.
import { definePlugin, defineSprite } from "dino";
import runner from "dino/runner";

const earth = defineSprite({
  palette: { o: "#4aa3f0", s: "#2f62b8", g: "#6fcf6a", w: "paper" },
  scale: 4,
  pixels: `
    ...wwwo...
    .ogwwooos.
    .gggoogos.
    oggooogggs
    oogooogggs
    wwogooogss
    oooggoooss
    .ooggowws.
    .sogossss.
    ...ssss...`,
});

export default definePlugin({
  name: "moon-gravity",
  title: "Moon gravity",
  description: "Long, floating leaps. Duck to come down in a hurry.",
  requires: [runner],
  init(game) {
    const { tuning } = game.use(runner);
    tuning.gravity *= 0.4;
    tuning.jumpVelocity *= 0.75;
    // A longer leap needs more room to land in.
    tuning.spawnMinGap *= 1.7;
    tuning.spawnMaxGap *= 1.4;
  },
  draw(game, _state, pen) {
    const { player, groundY } = game.use(runner);
    const { x, y, w, h } = pen.view;
    pen.layer("ground").opacity(0.55).rect(x - w, y - h, 3 * w, 3 * h, "#6f74d8");
    pen.opacity(1).key("earth").sprite(earth, x + 0.3 * w, groundY - 260);
    if (game.over) return;
    const nose = player.x + player.w + (player.ducking ? 6 : 0);
    pen.layer("player").key("helmet").opacity(0.35).circle(nose - 12, player.y + 8, 21, "paper");
    pen.opacity(0.9).circle(nose - 3, player.y - 5, 3, "paper");
  },
});
