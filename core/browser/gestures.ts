/** Which way a finger means. Distances are in CSS pixels, rightwards and downwards. */
import type { Direction } from "../stage/actions.ts";

/** A tap wobbles less than this, and the shortest flick goes further. */
const SWIPE_DISTANCE = 24;
/** A thumb that rests this near the middle of a pad holds nothing. */
const DEAD_ZONE = 8;
/** The cosine of 60°: an arm has 60° to itself, and shares the 30° on each side with the next. */
const ARM_SPREAD = 0.5;

/** The swipe that a finger has made by moving this far, if any. */
export function swipeOf(dx: number, dy: number): Direction | undefined {
  if (Math.hypot(dx, dy) < SWIPE_DISTANCE) return undefined;
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? "left" : "right";
  return dy < 0 ? "up" : "down";
}

/** Which of a pad's arms a thumb holds, this far from its middle. It may have slid off the pad. */
export function armsAt(dx: number, dy: number, arms: readonly Direction[]): Direction[] {
  // On a pad with one axis, drifting along the other must not let go.
  const x = arms.includes("left") || arms.includes("right") ? dx : 0;
  const y = arms.includes("up") || arms.includes("down") ? dy : 0;
  const distance = Math.hypot(x, y);
  const along = { left: -x, right: x, up: -y, down: y };
  return distance < DEAD_ZONE ? [] : arms.filter((arm) => along[arm] > distance * ARM_SPREAD);
}
