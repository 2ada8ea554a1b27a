/** What `game.use(floor)` gives. Lengths are field units. */
import type { Entity } from "dino";
import type { Pit } from "dino/runner";

/** Something to run along, with its top at `y`. The dino jumps up through it, and lands on it. */
export interface Ledge extends Pick<Entity, "id" | "removed" | "x" | "y" | "w"> {
  /** Whether your own `draw` shows it, in place of the usual picture. */
  hidden?: boolean;
}

/** The floor's state. All in it scrolls with the ground, and is removed once it is far behind. */
export interface Floor {
  /** To add one, spawn `{ x, y, w }`. */
  ledges: Ledge[];
  /** To add one, spawn `{ x, w }`. Pits that touch make one wide pit. */
  pits: Pit[];
}
