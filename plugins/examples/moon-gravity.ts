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
    pen.layer("ground").opacity(0.88).rect(x - w, groundY - h, 3 * w, h, "#34366e");
    pen.opacity(0.75).rect(x - w, groundY, 3 * w, h, "#9aa0bd");
    pen.opacity(1);
    // Steps of an irrational size scatter the stars evenly.
    for (let i = 1; i < 40; i++) {
      pen.rect(x + w * i / 40, y + (groundY - 120 - y) * (i * i * 0.618 % 1), 2, 2, "paper");
    }
    pen.key("earth").sprite(earth, x + 0.3 * w, groundY - 260);
    if (game.over) return;
    const nose = player.x + player.w + (player.ducking ? 6 : 0);
    pen.layer("actors").key("helmet").opacity(0.5).circle(nose - 12, player.y + 8, 21, "paper");
    pen.layer("effects").key("glint").opacity(1).circle(nose - 2, player.y - 6, 3, "paper");
  },
});
