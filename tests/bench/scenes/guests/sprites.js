import { definePlugin, defineSprite, overlaps } from "dino";

const bee = defineSprite({ palette: { y: "sun" }, pixels: "yy\nyy" });

export default definePlugin({
  name: "sprites",
  field: { w: 640, h: 360 },
  state: () => ({ score: 0, hive: { x: 300, y: 170, w: 20, h: 20 }, bees: [] }),
  init(game, { bees }) {
    for (let i = 0; i < 1000; i++) {
      game.spawn(bees, { x: i * 0.63, y: i % 350, w: 4, h: 4, vx: i % 199 - 99, vy: i % 97 - 48 });
    }
  },
  update(game, state) {
    for (const each of state.bees) {
      each.x += each.vx * game.dt;
      each.y += each.vy * game.dt;
      if (each.x < 0 || each.x > 636) each.vx = -each.vx;
      if (each.y < 0 || each.y > 356) each.vy = -each.vy;
      if (overlaps(each, state.hive)) state.score++;
    }
  },
  draw(_game, { bees }, pen) {
    for (const each of bees) pen.entity(each, bee);
  },
});
