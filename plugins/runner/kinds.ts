/** Kinds of obstacle: the slot that other plugins add theirs to, and the runner's own cacti. */
import { defineSlot, type Game, type Pen, type Sprite } from "dino";
import { cactusSmall, cactusTall } from "./art-cacti.ts";
import type { Obstacle } from "./state.ts";

/** What the runner needs to know in order to spawn, scroll and draw a kind of obstacle. */
export interface ObstacleKind {
  /** Each obstacle of this kind has it as its `kind`. */
  readonly name: string;
  /** Its width, in field units. */
  readonly w: number;
  /** Its height, in field units. */
  readonly h: number;
  /** How far its underside is above the ground, or a list to pick from. Default 0. */
  readonly altitude?: number | readonly number[];
  /** Its own horizontal speed, on top of the ground's. Default 0. */
  readonly vx?: number;
  /** Its own vertical speed. It stops at the ground. Default 0. */
  readonly vy?: number;
  /** Up to this many stand side by side, once the dino is fast enough to clear them. Default 1. */
  readonly group?: number;
  /** It appears from this speed on. Default 0. */
  readonly minSpeed?: number;
  /** How often it comes, next to a cactus's 1. At 0 only a plugin spawns it. Default 1. */
  readonly weight?: number;
  /** A sprite, or the colour of a plain box. */
  readonly look?: Sprite | string;
  /** The sprite's frames a second. Without it, each obstacle keeps to one of the frames. */
  readonly fps?: number;
  /** Draws one obstacle, in place of `look`. The pen is set up to make it glide. */
  draw?(game: Game, obstacle: Obstacle, pen: Pen): void;
}

/**
 * Adds a kind of obstacle to the course.
 *
 * ```ts
 * adds: [obstacleKind({ name: "crate", w: 30, h: 30, look: "accent" })],
 * ```
 */
export const obstacleKind = defineSlot<ObstacleKind>("obstacle-kind");

export const CACTI = [
  obstacleKind({ name: "cactus-small", w: 24, h: 40, group: 3, look: cactusSmall }),
  obstacleKind({ name: "cactus-tall", w: 28, h: 60, group: 3, look: cactusTall }),
];
