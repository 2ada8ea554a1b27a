/** What `game.use(pong)` gives. */
import type { Entity } from "dino";

/** A ball. A mod spawns one with just these fields. Velocities are in units/s. */
export interface Ball extends Entity {
  vx: number;
  vy: number;
}
