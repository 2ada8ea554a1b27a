/** Pong's events. Importing these alone does not pull the game into a bundle. */
import { defineEvent } from "dino";
import type { Ball } from "./state.ts";

/** The pause is over, and a new ball is on its way. */
export const Served = defineEvent<{ ball: Ball }>("Served");
/** A ball has bounced off a wall. */
export const WallHit = defineEvent<{ ball: Ball }>("WallHit");
/** A bat has returned a ball. Player 0 is at the bottom, and player 1 at the top. */
export const BatHit = defineEvent<{ ball: Ball; player: number }>("BatHit");
/** A ball has got past a player. Set `cancelled` to send it back into play at no cost. */
export const BallMissed = defineEvent<{ ball: Ball; player: number; cancelled: boolean }>(
  "BallMissed",
);
/** Nobody cancelled a miss, so it has cost this player a life and the ball is gone. */
export const LifeLost = defineEvent<{ ball: Ball; player: number }>("LifeLost");
/** The game is over. Against the wall nobody wins, so `winner` is null. */
export const MatchEnded = defineEvent<{ winner: number | null }>("MatchEnded");
