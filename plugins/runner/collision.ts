import { type Box, type Game, sweep } from "dino";
import { Hit } from "./events.ts";
import type { Runner } from "./state.ts";
import type { RunnerTuning } from "./tuning.ts";

/** Emits `Hit` for each obstacle that touched the dino at any moment of this tick. */
export function collide(game: Game, { player, obstacles, speed, tuning }: Runner): void {
  for (let i = 0; i < obstacles.length; i++) {
    const obstacle = obstacles[i];
    if (obstacle.hit) continue;
    // Both have moved already, so sweep the obstacle back along its path, as the dino saw it.
    const dx = (speed - (obstacle.vx ?? 0)) * game.dt;
    const dy = player.dy - (obstacle.vy ?? 0) * game.dt;
    const apart = Math.max(obstacle.x - player.x - player.w, player.x - obstacle.x - obstacle.w);
    if (apart > Math.abs(dx)) continue;
    if (sweep(hitbox(obstacle, tuning), dx, dy, hitbox(player, tuning)) === undefined) continue;
    obstacle.hit = true;
    game.emit(Hit, { obstacle, cancelled: false });
  }
}

/** The part of the dino or an obstacle that can be hit: a little less than what is drawn. */
export function hitbox({ x, y, w, h }: Box, tuning: RunnerTuning): Box {
  const shrinkX = Math.min(tuning.hitboxShrinkX, w / 2);
  const shrinkY = Math.min(tuning.hitboxShrinkY, h / 2);
  return { x: x + shrinkX, y: y + shrinkY, w: w - 2 * shrinkX, h: h - 2 * shrinkY };
}
