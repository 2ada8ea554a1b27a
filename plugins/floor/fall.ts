/** A fall into a pit, and what follows it. */
import type { Game } from "dino";
import { Fell, type Pit, type Runner } from "dino/runner";
import type { Floor } from "./state.ts";
import { farWall, findFall, isOpen } from "./support.ts";

/** A saved dino leaves the pit at this share of a jump's speed: a hop, so it is soon ready to jump. */
const BOUNCE = 0.6;

export function checkFall(game: Game, floor: Floor, runner: Runner): void {
  const pit = findFall(floor, runner, runner.speed * game.dt);
  if (pit) game.emit(Fell, { pit, cancelled: false });
}

/** Bridges the pit and those that it runs into, and throws the dino up onto the bridge. */
export function rescue({ pits }: Floor, { player, groundY, tuning }: Runner, pit: Pit): void {
  const end = farWall(pits, pit.x + pit.w);
  for (const each of pits) {
    if (isOpen(each) && each.x < end && each.x + each.w > pit.x) each.bridged = true;
  }
  if (player.y + player.h <= groundY) return; // A mod has lifted it out in its own way.
  player.y = groundY - player.h;
  player.vy = -BOUNCE * tuning.jumpVelocity;
  player.diving = player.grounded = false;
}

/** The last tick may have taken it into the far wall, and it must drop down the pit itself. */
export function backOffWall({ pits }: Floor, { player }: Runner, pit: Pit): void {
  player.x = Math.min(player.x, farWall(pits, pit.x) - player.w);
}
