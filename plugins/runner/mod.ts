/**
 * The runner: a dino, a desert and things to get past.
 *
 * It moves things in `update`, and collides and scores in `postUpdate`, so a mod's `update` falls
 * between the two.
 * @module
 */
import { definePlugin, probe } from "dino";
import { collide, hitbox } from "./collision.ts";
import { moveObstacles } from "./course.ts";
import { draw } from "./draw.ts";
import { Crashed, Fell, Hit, Passed } from "./events.ts";
import { floorBelow, scrollGround } from "./ground.ts";
import { moveDino } from "./jump.ts";
import { CACTI } from "./kinds.ts";
import { scoreTick, updateScore } from "./score.ts";
import { FIELD, freshState, type Runner } from "./state.ts";
import { KNOBS, PRESETS } from "./tuning.ts";
import { warning } from "./warnings.ts";

export * from "./events.ts";
export { sureToShow } from "./camera.ts";
export { hitbox } from "./collision.ts";
export { holdObstacles, SPAWN_X } from "./course.ts";
export { redraws } from "./draw-dino.ts";
export { floorBelow, SCROLL_PERIOD } from "./ground.ts";
export { hat, wornHat } from "./hat.ts";
export { type ObstacleKind, obstacleKind } from "./kinds.ts";
export type { Obstacle, Pit, Player, Runner } from "./state.ts";

/** The runner's own handlers wait until each mod has had its say. */
const LAST = { priority: -Infinity };

const PROBE = probe({
  plugin: "runner",
  read: ({ speed, obstacles }: Runner) => ({ speed, obstacles: obstacles.length }),
  hitbox: (box, { tuning }: Runner) => hitbox(box, tuning),
});

export default definePlugin({
  name: "runner",
  title: "Dino Run",
  description: "Jump the cacti. It only gets faster.",
  field: FIELD,
  raceable: true,
  actions: {
    jump: { keys: ["Space", "KeyW"], secondKeys: ["ArrowUp"], buttons: [0, 12], touch: "anywhere" },
    duck: { keys: ["KeyS"], secondKeys: ["ArrowDown"], buttons: [13] },
  },
  tuning: KNOBS,
  presets: PRESETS,
  adds: [...CACTI, PROBE],
  state: freshState,

  init(game, runner) {
    updateScore(runner);
    game.on(Passed, () => updateScore(runner), LAST);
    function crash({ cancelled }: { cancelled: boolean }) {
      if (cancelled || runner.crashed) return;
      runner.crashed = true;
      updateScore(runner);
      game.emit(Crashed);
      game.end();
    }
    game.on(Hit, crash, LAST);
    game.on(Fell, crash, LAST);
  },
  preUpdate: (_game, runner) => updateScore(runner),
  update(game, runner) {
    moveDino(game, runner, floorBelow(game, runner, runner.player, runner.speed * game.dt));
    moveObstacles(game, runner);
    scrollGround(game, runner);
  },
  postUpdate(game, runner) {
    collide(game, runner);
    scoreTick(game, runner);
  },
  draw,
  warning,
});
