/** Angles that differ by whole turns look the same, but blend differently. */

const TURN = 2 * Math.PI;

/** What to take from an angle to bring it within ±π, in radians. */
export function wholeTurns(angle: number): number {
  return angle > -Math.PI && angle < Math.PI ? 0 : Math.round(angle / TURN) * TURN;
}
