// Changes a rule: reads an action, and writes to the runner's state.
import { definePlugin, defineSound } from "dino";
import runner, { Landed } from "dino/runner";

const whoosh = defineSound({ wave: "triangle", pitch: 520, slide: 2.5 });

export default definePlugin({
  name: "double-jump",
  title: "Double jump",
  description: "Jump once more in mid-air.",
  requires: [runner],
  state: () => ({ spent: false, puff: 0, puffY: 0 }),
  init(game, state) {
    game.on(Landed, () => state.spent = false);
  },
  preUpdate(game, state) {
    const { player, tuning } = game.use(runner);
    state.puff = Math.max(0, state.puff - 3 * game.dt);
    if (!game.input.pressed("jump") || player.grounded || state.spent) return;
    player.vy = -tuning.jumpVelocity;
    state.spent = true;
    state.puff = 1;
    state.puffY = player.y + player.h;
    game.play(whoosh);
  },
  draw(game, { puff, puffY }, pen) {
    if (!puff || game.over) return;
    // The cloud that it kicked off from spreads, shrinks and is left behind.
    const x = game.use(runner).player.x + 60 * puff - 40;
    pen.key("puff");
    for (const i of [-1, 0, 1]) pen.circle(x + i * (26 - 14 * puff), puffY, 12 * puff, "paper");
  },
});
