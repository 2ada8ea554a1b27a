// Builds on another mod: requires it, and moves its entities.
import { definePlugin, defineSprite, hypot, sin } from "dino";
import runner from "dino/runner";
import coins from "./coins.ts";

/** In units/s, on top of the ground's speed, so that no coin gets away behind. */
const PULL = 420;

const magnet = defineSprite({
  palette: { k: "ink", r: "danger", w: "paper" },
  pixels: `
    ..kkkkkkk
    .krrrrwwk
    krrrrrwwk
    krrkkkkkk
    krrk.....
    krrkkkkkk
    krrrrrwwk
    .krrrrwwk
    ..kkkkkkk`,
});

export default definePlugin({
  name: "coin-magnet",
  title: "Coin magnet",
  description: "Nearby coins fly to you.",
  requires: [runner, coins],
  tuning: { reach: { title: "Reach", default: 130, min: 0, max: 600, help: "How far it pulls." } },
  update(game, { tuning }) {
    const { player, speed } = game.use(runner);
    for (const coin of game.use(coins).coins) {
      const dx = player.x + (player.w - coin.w) / 2 - coin.x;
      const dy = player.y + (player.h - coin.h) / 2 - coin.y;
      const distance = hypot(dx, dy);
      if (!distance || distance > tuning.reach) continue;
      const share = Math.min(1, (speed + PULL) * game.dt / distance);
      coin.x += dx * share;
      coin.y += dy * share;
    }
  },
  draw(game, _state, pen) {
    if (game.over) return;
    const { player } = game.use(runner);
    pen.key("magnet").sprite(magnet, player.x - 10, player.y - 20 + 3 * sin(game.tick / 10));
  },
});
