/**
 * The set pieces. Lengths are in held jumps, and heights are shares of a jump's peak, so that each
 * piece plays the same at any speed and in any gravity.
 */

export type Part =
  | { is: "pit"; x: number; w: number }
  | { is: "ledge"; x: number; w: number; height: number; coins: number }
  | { is: "springboard" | "takeoff" | "small" | "hanging"; x: number };

export interface Piece {
  /** It appears once this many regions have been left behind. */
  readonly level: number;
  /** By here, a dino that has dropped off the last part is back on the ground. */
  readonly length: number;
  readonly parts: readonly Part[];
}

/** How far a springboard throws. */
export const BOUNCE_JUMPS = 1.25;

const pit = (x: number, w: number): Part => ({ is: "pit", x, w });
const ledge = (x: number, w: number, height: number, coins = 0): Part => (
  { is: "ledge", x, w, height, coins }
);
const springboard = (x: number): Part => ({ is: "springboard", x });
/** Where a jump is needed. Players who use sound cues hear one. */
const takeoff = (x: number): Part => ({ is: "takeoff", x });

/** The first piece of a run. It also lies across each border between two regions. */
export const LEAP: Piece = { level: 0, length: 1.4, parts: [springboard(0), pit(0.25, 0.75)] };

export const PIECES: readonly Piece[] = [
  { level: 0, length: 0.6, parts: [takeoff(-0.1), pit(0.1, 0.45)] },
  // A ledge over an obstacle, with coins one step up.
  {
    level: 0,
    length: 2.9,
    parts: [ledge(0, 1.5, 0.5), { is: "small", x: 0.8 }, ledge(1.3, 1.1, 1, 5)],
  },
  // A springboard onto stairs that lead down across a pit.
  {
    level: 0,
    length: 3.4,
    parts: [springboard(0), pit(0.25, 2.6), ledge(0.7, 1, 0.8), ledge(1.7, 1.3, 0.4, 4)],
  },
  // A bridge that has to be jumped onto.
  { level: 1, length: 2, parts: [takeoff(0), pit(0.3, 1.3), ledge(0.3, 1.3, 0.3, 5)] },
  // Duck under it, or run over the top.
  { level: 1, length: 1.8, parts: [ledge(0, 1.4, 0.62, 5), { is: "hanging", x: 0.7 }] },
  // One springboard throws the dino onto the next.
  {
    level: 1,
    length: 2.7,
    parts: [springboard(0), pit(0.25, 0.75), springboard(1.25), pit(1.5, 0.75)],
  },
  // Stepping stones.
  {
    level: 1,
    length: 3.3,
    parts: [
      takeoff(-0.2),
      pit(0.1, 2.8),
      ledge(0.4, 1.1, 0.15, 3),
      takeoff(1.2),
      ledge(1.85, 1.1, 0.3, 3),
    ],
  },
  { level: 2, length: 2.1, parts: [takeoff(-0.1), pit(0.1, 0.45), takeoff(1.35), pit(1.55, 0.45)] },
  // Stepping stones that climb, and a long drop onto a springboard.
  {
    level: 3,
    length: 4.7,
    parts: [
      takeoff(-0.2),
      pit(0.1, 2.9),
      ledge(0.4, 1, 0.25, 3),
      takeoff(1.15),
      ledge(1.75, 1.05, 0.55, 3),
      springboard(3.3),
      pit(3.55, 0.75),
    ],
  },
];
