/** What `game.use(pong)` gives. Lengths are field units, and speeds are units a second. */
import type { Box, Entity } from "dino";
import type { PongTuning } from "./tuning.ts";

/** The walls are the field's edges, and so are the lines that a missed ball crosses. */
export const FIELD = { w: 400, h: 640 };
export const BALL_SIZE = 18;

/** The players' numbers, which index `bats` and `game.input.player`. */
export const BOTTOM = 0;
export const TOP = 1;

/** A ball. To add one, spawn `{ x, y, w, h, vx, vy }` into `balls`. */
export interface Ball extends Entity {
  /** Its speed to the right, in units/s. */
  vx: number;
  /** Its speed downwards, in units/s. */
  vy: number;
  /** When it was last served or bounced, which is where its trail starts. */
  bouncedTick?: number;
  /** The player whose bat last returned it. A ball that has only been served has none. */
  lastHitBy?: number;
}

/** A bat. Change its size at any time. */
export interface Bat extends Box {
  /** Its returns since it last missed. */
  streak: number;
}

/** Where a ball has just hit something, or been lost. Only the picture reads these. */
export interface Impact {
  /** Tells one impact from another. */
  readonly id: number;
  /** What the ball met. */
  readonly kind: "wall" | "bat" | "miss";
  /** Where it happened, across the field. */
  readonly x: number;
  /** Where it happened, down the field. */
  readonly y: number;
  /** When it happened. */
  readonly tick: number;
}

/** Pong's state. */
export interface Pong {
  /** The live tuning. `mode` and `batWidth` must be chosen before the run; the rest may change. */
  tuning: PongTuning;
  /** Returns against the wall, your points against the computer, or the leader's of two players. */
  score: number;
  /** Balls that the bottom player has lost. In a match, these are the top player's points. */
  misses: number;
  /** Balls that the top player has lost. */
  rivalMisses: number;
  /** The most returns in a row by one person. */
  longestStreak: number;
  /** The balls in play. It is empty before a serve, and emptying it brings another. */
  balls: Ball[];
  /** The bottom bat, then the top one unless there is a wall there. */
  bats: Bat[];
  /** Ticks until the next serve, or 0 if none is due, and the player it will go to. */
  serve: { ticksLeft: number; receiver: number };
  /** @internal The ball that the computer is watching, when it noticed, and its misjudgement from -1 to 1. */
  computer: { ballId: number; noticedTick: number; error: number };
  /** @internal Recent bounces and misses, for the picture to show. */
  impacts: Impact[];
  /** Whether someone has run out of lives. */
  ended: boolean;
}

export function freshState(): Omit<Pong, "tuning"> {
  return {
    score: 0,
    misses: 0,
    rivalMisses: 0,
    longestStreak: 0,
    balls: [],
    bats: [],
    serve: { ticksLeft: 0, receiver: BOTTOM },
    computer: { ballId: 0, noticedTick: 0, error: 0 },
    impacts: [],
    ended: false,
  };
}

/** The sign of a `vy` that goes towards a player. */
export function towards(player: number): number {
  return player === BOTTOM ? 1 : -1;
}

/** The x of a box's middle. */
export function centreOf({ x, w }: Box): number {
  return x + w / 2;
}

/** Whether a player is a person, and not the computer or the wall. */
export function isPerson({ tuning }: Pong, player: number): boolean {
  return player === BOTTOM || tuning.mode === "two-players";
}
