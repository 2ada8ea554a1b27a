/**
 * Pong: keep an egg in play against a wall, the computer or a friend.
 *
 * Balls fly and bounce in `update`. Returns are counted after that phase and misses are found in
 * `postUpdate`, so a mod's `update` falls between the moving and the scoring.
 * @module
 */
import { definePlugin, hypot, probe } from "dino";
import { moveBats, placeBats } from "./bats.ts";
import { draw } from "./draw.ts";
import { BallMissed, BatHit } from "./events.ts";
import { fly } from "./flight.ts";
import { forgetImpacts } from "./impacts.ts";
import { countMiss, countReturn, findMisses, forgiveMiss, outcome } from "./score.ts";
import { awaitServe, serveWhenDue } from "./serve.ts";
import { FIELD, freshState, type Pong } from "./state.ts";
import { KNOBS, PRESETS } from "./tuning.ts";

export * from "./events.ts";
export type { Ball, Bat, Pong } from "./state.ts";

/** Pong's own handlers wait until each mod has had its say. */
const LAST = { priority: -Infinity };

const PROBE = probe({
  plugin: "pong",
  read: ({ balls }: Pong) => ({
    speed: Math.max(0, ...balls.map(({ vx, vy }) => hypot(vx, vy))),
    balls: balls.length,
  }),
});

export default definePlugin({
  name: "pong",
  title: "Dino Pong",
  description: "Slide your dino under the egg. Each return is faster.",
  field: FIELD,
  pointer: true,
  players: ({ mode }) => mode === "two-players" ? 2 : 1,
  actions: {
    left: { keys: ["ArrowLeft"], secondKeys: ["KeyA"], buttons: [14], touch: "none" },
    right: { keys: ["ArrowRight"], secondKeys: ["KeyD"], buttons: [15], touch: "none" },
  },
  tuning: KNOBS,
  presets: PRESETS,
  adds: [PROBE],
  state: freshState,

  init(game, pong) {
    placeBats(pong);
    awaitServe(game, pong);
    game.on(BatHit, ({ player }) => countReturn(pong, player), LAST);
    game.on(BallMissed, ({ ball, player, cancelled }) => {
      if (cancelled) forgiveMiss(ball, player);
      else countMiss(game, pong, ball, player);
    }, LAST);
  },
  update(game, pong) {
    forgetImpacts(game, pong);
    moveBats(game, pong);
    for (const ball of pong.balls) fly(game, pong, ball);
    awaitServe(game, pong);
    serveWhenDue(game, pong);
  },
  postUpdate: findMisses,
  draw,
  outcome,
  setbacks: ({ misses }) => misses,
});
