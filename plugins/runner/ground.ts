/** The ground: how it scrolls, and where it holds things up. */
import { type Box, defineSlot, type Game, lerp } from "dino";
import type { Runner } from "./state.ts";

/**
 * Where `scroll` wraps round: 2¹² × 15. A tile whose width divides this has no seam there, and nor
 * does one that scrolls at a half, a quarter or an eighth of the speed.
 */
export const SCROLL_PERIOD = 61440;

/** The share of the way to the real speed that the camera goes in each tick. */
const CAMERA_EASING = 0.1;

/** Where `"dino/floor"` adds its answer, so that a run with no ledges or pits loads none of it. */
const floorFinder = defineSlot<typeof floorBelow>("runner-floor-finder");

/**
 * The y at which a box would land if it fell straight down: a ledge's, or `groundY`, or `Infinity`
 * over a pit. With `ahead`, it is the answer once the ground has moved that many units further.
 */
export function floorBelow(game: Game, runner: Runner, box: Box, ahead = 0): number {
  return game.added(floorFinder)[0]?.(game, runner, box, ahead) ?? runner.groundY;
}

export function scrollGround(game: Game, runner: Runner): void {
  runner.scroll = (runner.scroll + runner.speed * game.dt) % SCROLL_PERIOD;
  runner.framedSpeed = lerp(runner.framedSpeed || runner.speed, runner.speed, CAMERA_EASING);
}
