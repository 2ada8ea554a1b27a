import { type Game, lerp } from "dino";
import type { Runner } from "./state.ts";

/**
 * Where `scroll` wraps round: 2¹² × 15. A tile whose width divides this has no seam there, and nor
 * does one that scrolls at a half, a quarter or an eighth of the speed.
 */
export const SCROLL_PERIOD = 61440;

/** The share of the way to the real speed that the camera goes in each tick. */
const CAMERA_EASING = 0.1;

export function scrollGround(game: Game, runner: Runner): void {
  runner.scroll = (runner.scroll + runner.speed * game.dt) % SCROLL_PERIOD;
  runner.framedSpeed = lerp(runner.framedSpeed || runner.speed, runner.speed, CAMERA_EASING);
}
