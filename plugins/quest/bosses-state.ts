// What a fight remembers, and where things are.
import { type Box, defineEvent, type Entity } from "dino";
import { type Runner, sureToShow } from "dino/runner";
import { type Attack, type Boss, BOSSES } from "./bosses-list.ts";

/** The dino has sent a shot back. It is perfect from a duck, or from the top of a jump. */
export const ShotReturned = defineEvent<{ perfect: boolean }>("ShotReturned");

/** The ages in seconds at which a shot is thrown, reaches the dino, and hits the boss. */
export const SHOT = { thrown: 0.6, arrives: 1.6, lands: 2 };
/** How long the phases of a fixed length last. */
export const SECONDS = { entering: 2.2, beaten: 1.1, leaving: 1.9 };
/** How far a boss reaches to each side of its middle. */
export const REACH = 104;
/** However slow the run and narrow the view, a boss's middle is no nearer than this x. */
const NEAREST_X = 290;

export interface Shot extends Entity {
  stage: "held" | "thrown" | "returned";
  /** Its place in the boss's list. */
  attack: number;
  age: number;
  obstacleId: number;
  /** Its age when it was sent back. Its box stays where that was. */
  returnedAt: number;
  perfect: boolean;
}

export interface Fight {
  phase: "waiting" | "clearing" | "entering" | "fighting" | "beaten" | "leaving";
  /** How long this phase has lasted. */
  seconds: number;
  /** How many bosses came before this one. */
  round: number;
  /** The ground to cover before the course is clear. */
  untilClear: number;
  /** In seconds. */
  untilShot: number;
  sinceHurt: number;
  health: number;
  shots: Shot[];
}

export const bossOf = ({ round }: Fight): Boss => BOSSES[round % BOSSES.length];
export const attackOf = (fight: Fight, shot: Shot): Attack => bossOf(fight).attacks[shot.attack];
export const fullHealth = ({ round }: Fight): number => Math.min(12, 7 + round);
export const prize = ({ round }: Fight): number => Math.min(100, 50 + 25 * round);
/** After three hits it throws faster. */
export const isAngry = (fight: Fight): boolean => fight.health <= fullHealth(fight) - 3;

/** The middle of the boss, which keeps as far off as each screen can see. */
export function bossAt(fight: Fight, run: Runner): Pick<Box, "x" | "y"> {
  const { x, w } = sureToShow(run);
  return { x: Math.max(NEAREST_X, x + w - REACH), y: run.groundY - bossOf(fight).altitude };
}
