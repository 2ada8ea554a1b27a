// A mod for Pong: spawns into the game's own list, and cancels a miss.
import { definePlugin, defineSound } from "dino";
import pong, { BallMissed, BatHit } from "dino/pong";

const RETURNS_TO_HATCH = 2;
const MOST_BALLS = 4;

const chirp = defineSound({ wave: "triangle", pitch: [784, 1047, 1568], seconds: 0.2 });

export default definePlugin({
  name: "multi-ball",
  title: "Multi-ball",
  description: "Each second return splits the egg. Only the last one costs a life.",
  requires: [pong],
  state: () => ({ returns: 0 }),
  init(game, state) {
    const { balls } = game.use(pong);
    game.on(BatHit, ({ ball }) => {
      if (++state.returns % RETURNS_TO_HATCH || balls.length >= MOST_BALLS) return;
      // The new ball is slower, so the two come back one after the other.
      game.spawn(balls, { ...ball, vx: ball.vx > 0 ? -140 : 140, vy: 0.7 * ball.vy });
      game.play(chirp);
    });
    game.on(BallMissed, (miss) => {
      if (balls.filter((ball) => !ball.removed).length < 2) return;
      miss.cancelled = true;
      game.remove(miss.ball);
    });
  },
  draw(game, _state, pen) {
    const { length } = game.use(pong).balls;
    if (length > 1) pen.layer("hud").text(`${length} EGGS`, 16, 21, { translate: true });
  },
});
