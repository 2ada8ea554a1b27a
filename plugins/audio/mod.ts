/**
 * Sound for both games: effects, a tune that follows the speed, and a cue before each obstacle.
 *
 * It requires neither game. It only listens, and the events of a game that is absent never come.
 * @module
 */
import { definePlugin, hypot } from "dino";
import { BatHit, LifeLost, Served, WallHit } from "dino/pong/events";
import { Crashed, Jumped, Landed, MilestoneReached, Spawned } from "dino/runner/events";
import { announce, type Approach, approachOf } from "./cues.ts";
import { bat, crash, jump, land, milestone, miss, wall } from "./effects.ts";
import { freshTune, playTune } from "./tune.ts";

/** A mod may move or remove an obstacle as it spawns, so its cue is chosen after all handlers. */
const LAST = { priority: -Infinity };

export default definePlugin({
  name: "audio",
  title: "Sound",
  description: "Effects, a tune that follows the speed, and cues for obstacles.",
  cosmetic: true,
  state: () => ({
    /** @internal How fast the ground or the ball is going, in units/s. The tune and the cues follow it. */
    speed: 0,
    /** @internal How far the music has got. */
    tune: freshTune(),
    /** @internal The obstacles whose cues are still to come. */
    approaching: Array<Approach>(),
  }),

  init(game, audio) {
    game.on(Jumped, () => game.play(jump));
    game.on(Landed, () => game.play(land));
    game.on(MilestoneReached, () => game.play(milestone));
    game.on(Crashed, () => game.play(crash));
    game.on(Spawned, ({ obstacle, speed }) => {
      // A mod that announces an obstacle of its own may leave the speed out.
      audio.speed = speed ?? audio.speed;
      if (!obstacle.removed) audio.approaching.push(approachOf(obstacle, audio.speed));
    }, LAST);

    game.on(BatHit, () => game.play(bat));
    game.on(WallHit, () => game.play(wall));
    game.on(LifeLost, () => game.play(miss));
    for (const event of [Served, BatHit]) {
      game.on(event, ({ ball }) => audio.speed = hypot(ball.vx, ball.vy), LAST);
    }
  },
  update(game, { speed, tune, approaching }) {
    if (game.over) return;
    if (speed > 0) playTune(game, tune, speed);
    announce(game, approaching, speed);
  },
});
