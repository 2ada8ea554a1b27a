/** The runner's events. Importing these alone does not pull the game into a bundle. */
import { defineEvent } from "dino";
import type { Obstacle, Pit } from "./state.ts";

/** The dino has left the ground. */
export const Jumped = defineEvent("Jumped");
/** The dino has touched down. */
export const Landed = defineEvent("Landed");
/** An obstacle has joined the course, just off screen. `speed` is the ground's, in units/s. */
export const Spawned = defineEvent<{ obstacle: Obstacle; speed: number }>("Spawned");
/** An obstacle's back edge has gone by, and has been scored. */
export const Passed = defineEvent<{ obstacle: Obstacle }>("Passed");
/** An obstacle has touched the dino. Set `cancelled` to survive it; it will not hit again. */
export const Hit = defineEvent<{ obstacle: Obstacle; cancelled: boolean }>("Hit");
/** The dino has fallen into a pit. Set `cancelled`, and it bounces out onto a bridge. */
export const Fell = defineEvent<{ pit: Pit; cancelled: boolean }>("Fell");
/** Nobody cancelled a hit or a fall, and the run is over. */
export const Crashed = defineEvent("Crashed");
/** The score has reached another multiple of 500. */
export const MilestoneReached = defineEvent<{ score: number }>("MilestoneReached");
