import { defineParticles, definePlugin } from "dino";

const sparks = defineParticles({ colours: ["sun"], count: 100, seconds: 1 });

export default definePlugin({
  name: "particles",
  field: { w: 640, h: 360 },
  state: () => ({ score: 0 }),
  update(game) {
    // Twenty bursts are alive at once.
    if (game.tick % 3 === 0) game.burst(sparks, game.tick % 640, 180);
  },
  draw() {},
});
