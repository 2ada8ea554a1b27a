// Cancels an event: a hit that is cancelled is no crash.
import { cos, definePlugin, defineSound, sin } from "dino";
import runner, { Hit } from "dino/runner";

const SPARKS = 12;
const pop = defineSound({ wave: "saw", pitch: 1400, slide: 0.1, seconds: 0.35, vibrate: 40 });

export default definePlugin({
  name: "shield",
  title: "Shield",
  description: "A bubble that takes one hit for you.",
  requires: [runner],
  state: () => ({ charges: 1, glow: 1 }),
  init(game, state) {
    game.on(Hit, (hit) => {
      if (hit.cancelled || !state.charges) return;
      hit.cancelled = true;
      state.charges--;
      game.remove(hit.obstacle);
      game.play(pop);
    });
  },
  update(game, state) {
    if (!state.charges) state.glow = Math.max(0, state.glow - 2 * game.dt);
  },
  draw(game, { glow }, pen) {
    if (!glow || game.over) return;
    // The bubble bursts outwards as its glow fades.
    const { player } = game.use(runner);
    const [x, y, radius] = [player.x + player.w / 2, player.y + player.h / 2, 104 - 70 * glow];
    pen.layer("actors").key("bubble").opacity(0.4 * glow).circle(x, y, radius, "hero");
    pen.opacity(glow);
    for (let i = 0; i < SPARKS; i++) {
      const angle = game.tick / 30 + 2 * Math.PI * i / SPARKS;
      pen.circle(x + radius * cos(angle), y + radius * sin(angle), 2.5, i % 2 ? "paper" : "hero");
    }
  },
});
