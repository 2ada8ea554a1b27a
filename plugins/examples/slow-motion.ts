// Asks the host for slower ticks. The rules never notice: each tick is still 1/60 s to them.
import { clamp, definePlugin, defineSound, lerp } from "dino";
import runner from "dino/runner";

/** The pace of time at its slowest. */
const SLOWEST = 0.35;
/** An obstacle is close when it is within this many seconds of the dino. */
const CLOSE = 0.1;
/** Seconds to sink into slow motion, or to come out. */
const EASE = 0.1;

const sigh = defineSound({ wave: "sine", pitch: 330, slide: 0.3, seconds: 0.6 });

export default definePlugin({
  name: "slow-motion",
  title: "Slow motion",
  description: "Time slows at each close call, as in the films.",
  requires: [runner],
  state: () => ({ depth: 0 }),
  update(game, state) {
    const { player, obstacles, speed } = game.use(runner);
    const close = obstacles.some(({ x, w }) =>
      x + w > player.x && x < player.x + player.w + speed * CLOSE
    );
    if (close && !state.depth) game.play(sigh);
    state.depth = clamp(state.depth + (close ? game.dt : -game.dt) / EASE, 0, 1);
    game.scaleTime(lerp(1, SLOWEST, state.depth));
  },
  draw(game, { depth }, pen) {
    if (!depth || game.over || pen.reducedMotion) return;
    // The bars of a cinema screen slide in.
    const { x, y, w, h } = pen.view;
    const bar = 0.13 * h * depth;
    pen.key("bars").rect(x - w, y + bar - h, 3 * w, h, "ink");
    pen.rect(x - w, y + h - bar, 3 * w, h, "ink");
  },
});
