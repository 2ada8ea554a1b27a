/** Things are what a game already has: boxes in its state. `simulate` gives each a body. */
import type { Box } from "dino";
import type { BodyOptions } from "./body.ts";

/** An entity, or anything else with `x, y, w, h`. Its box turns about its centre. */
export interface Thing extends Box {
  /** Its body has the same id. A thing with none is known by its place in its list. */
  readonly id?: number;
  /** Set by `game.remove`. */
  removed?: boolean;
  /** In clockwise radians. */
  angle?: number;
  /** In units/s. */
  vx?: number;
  /** In units/s, downwards. */
  vy?: number;
  /** In radians/s. */
  spin?: number;
}

/** One thing, a list, or a function that gives the list, for one that is replaced in mid-run. */
export type Things<Item extends Thing> = Item | readonly Item[] | (() => readonly Item[]);

/** What a thing's body is like. By default it is a dynamic box of the thing's size. */
export type ThingOptions = Partial<Omit<BodyOptions, keyof Thing>>;

export function listOf<Item extends Thing>(things: Things<Item>): readonly Item[] {
  if (typeof things === "function") return things();
  return "length" in things ? things : [things];
}
