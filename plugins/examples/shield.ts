// Cancels an event: a hit or a fall that is cancelled is no crash.
import { cos, definePlugin, defineSound, sin } from "dino";
import runner, { Fell, Hit } from "dino/runner";

const SPARKS = 12;
const pop = defineSound({ wave: "saw", pitch: 1400, slide: 0.1, seconds: 0.35, vibrate: 40 });

export default definePlugin({
  name: "shield",
  title: "Shield",
  description: "A bubble that takes one hit for you.",
  requires: [runner],
  state: () => ({ charges: 1, glow: 1 }),
  init(game, state) {
    function absorb(harm: { cancelled: boolean }) {
      if (harm.cancelled || !state.charges) return false;
      state.charges--;
      game.play(pop);
      game.shake(4);
      return harm.cancelled = true;
    }
    game.on(Hit, (hit) => absorb(hit) && game.remove(hit.obstacle));
    game.on(Fell, absorb);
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
