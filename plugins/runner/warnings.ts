/** Tells a player when the tuning makes the course impossible. */
import type { Game } from "dino";
import { obstacleKind } from "./kinds.ts";
import { DINO, type Runner } from "./state.ts";

/** Compares the peak of a held jump with the tallest obstacle that a duck cannot get under. */
export function warning(game: Game, { tuning }: Runner): string | undefined {
  const peak = tuning.jumpVelocity * tuning.jumpVelocity / (2 * tuning.gravity) || 0;
  // Both hitboxes are shrunk, so the dino and an obstacle may overlap by this much.
  const mercy = 2 * tuning.hitboxShrinkY;
  const tops = game.added(obstacleKind).flatMap(({ altitude = 0, h }) =>
    [altitude].flat().map((low) => !low || low + mercy < DINO.duckingH ? low + h : 0)
  );
  const tallest = Math.max(...tops);
  if (peak + mercy > tallest) return;
  return `The jump cannot clear the tallest obstacle: it peaks at ${Math.floor(peak)} units, ` +
    `and the obstacle is ${tallest}. Raise the jump power or lower the gravity.`;
}
