// Adds entities of its own, and an event for other mods to hear.
import { defineEvent, definePlugin, defineSound, defineSprite, overlaps } from "dino";
import runner, { Spawned } from "dino/runner";

export const CoinCollected = defineEvent("CoinCollected");

const POINTS = 10;
const SIZE = 16;
/** When the dino reaches each coin of an arc, in seconds from the top of its jump. */
const ARC = [-0.2, -0.1, 0, 0.1, 0.2];

const ding = defineSound({ pitch: [988, 1319], seconds: 0.1, volume: 0.25 });
const gold = defineSprite({
  palette: { k: "ink", o: "accent", w: "paper", s: "#d98a1f" },
  pixels: [
    `
    ..kkkk..
    .kwwook.
    kwoosook
    kwoosook
    kooososk
    kooososk
    .koossk.
    ..kkkk..`,
    `
    ...kk...
    ..kwok..
    ..kwok..
    ..kwok..
    ..kosk..
    ..kosk..
    ..kosk..
    ...kk...`,
  ],
});

export default definePlugin({
  name: "coins",
  title: "Coins",
  description: "Time each jump to sweep up a whole arc of gold.",
  requires: [runner],
  state: () => ({ coins: [], collected: 0 }),
  init(game, { coins }) {
    const { groundY, tuning } = game.use(runner);
    game.on(Spawned, ({ obstacle, speed }) => {
      // Coins trace a held jump, so they go only over what stands still on the ground.
      if (obstacle.vx || obstacle.y + obstacle.h < groundY) return;
      const { jumpVelocity, gravity } = tuning;
      if (!gravity) return; // A jump that never comes down has no arc.
      const peak = jumpVelocity * jumpVelocity / (2 * gravity);
      for (const t of ARC) {
        const x = obstacle.x + (obstacle.w - SIZE) / 2 + speed * t;
        const y = groundY - peak - 2 * SIZE + gravity * t * t / 2;
        game.spawn(coins, { x, y, w: SIZE, h: SIZE });
      }
    });
  },
  update(game, state) {
    const run = game.use(runner);
    for (const coin of state.coins) {
      coin.x -= run.speed * game.dt;
      if (coin.x < -game.field.w / 4) game.remove(coin);
      if (!overlaps(coin, run.player)) continue;
      game.remove(coin);
      game.play(ding, { pitch: 1 + state.collected++ % ARC.length / 8 });
      game.emit(CoinCollected);
      run.bonus += POINTS;
    }
  },
  draw(game, { coins, collected }, pen) {
    pen.layer("actors");
    // Each shows its edge for a quarter of the time, so a glint ripples along the arc.
    for (const coin of coins) pen.entity(coin, gold, (game.tick / 8 + coin.id) % 4 / 3);
    pen.layer("hud").sprite(gold, 16, 20);
    pen.text(collected, 40, 21);
  },
  resultLine: ({ collected }) => `Coins ${collected}`,
});
