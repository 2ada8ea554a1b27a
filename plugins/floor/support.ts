/** What holds the dino up, and when it has fallen too far to be saved. */
import type { Box } from "dino";
import { hitbox, type Pit, type Runner } from "dino/runner";
import type { Floor } from "./state.ts";

/** Feet up to this many units under an edge still get onto it. */
const STEP = 10;
/** Feet this many units down a pit have fallen in. Until then, a jump in mid-air can save them. */
const DEPTH = 44;
/** Sums of units are rounded, so edges this close together touch. */
const TOUCHING = 1e-6;

/** The answer that the runner's `floorBelow` gives. */
export function findFloor(
  { ledges, pits }: Floor,
  { groundY, tuning }: Runner,
  box: Box & { readonly vy?: number },
  ahead: number,
): number {
  const { x, w } = hitbox(box, tuning);
  const [left, right] = [x + ahead, x + w + ahead];
  const feet = box.y + box.h;
  // Stepping up would cut a jump short.
  const highest = feet - ((box.vy ?? 0) < 0 ? 0 : STEP) - TOUCHING;

  const isInPit = groundY < highest && !!openPitAt(pits, x, right);
  let floorY = isInPit || isOverPits(pits, left, right) ? Infinity : groundY;
  for (const ledge of ledges) {
    const isUnder = ledge.x < right && ledge.x + ledge.w > left && ledge.y >= highest;
    if (isUnder && !ledge.removed && ledge.y < floorY) floorY = ledge.y;
  }
  return floorY;
}

/** The pit that the dino is too far down, or whose far wall it has met, after the ground has moved. */
export function findFall({ pits }: Floor, runner: Runner, moved: number): Pit | undefined {
  const { player, groundY, tuning } = runner;
  const depth = player.y + player.h - groundY;
  if (depth <= STEP) return;
  const { x, w } = hitbox(player, tuning);
  // A ledge may lie inside a pit.
  const isLost = (depth > DEPTH && !player.grounded) || !isOverPits(pits, x, x + w);
  return isLost ? openPitAt(pits, x - moved, x + w) : undefined;
}

/** A short jump is measured from where the dino stood, and its dust stays there. */
export function noteHeight({ player, groundY }: Runner): void {
  if (player.grounded) player.stoodAt = groundY - player.y - player.h;
}

export function isOpen({ bridged, removed }: Pit): boolean {
  return !bridged && !removed;
}

export function openPitAt(pits: readonly Pit[], left: number, right: number): Pit | undefined {
  return pits.find((pit) => isOpen(pit) && pit.x < right && pit.x + pit.w > left);
}

/** Where the ground starts again. That is at `x` itself, unless `x` is over a pit. */
export function farWall(pits: readonly Pit[], x: number): number {
  const pit = pits.find((pit) => isOpen(pit) && pit.x <= x + TOUCHING && pit.x + pit.w > x);
  return pit ? farWall(pits, pit.x + pit.w) : x;
}

function isOverPits(pits: readonly Pit[], left: number, right: number): boolean {
  return farWall(pits, left) > right;
}
