/** How a plugin puts its things in the rules' world, and gets from a thing to its body and back. */
import type { Game } from "dino";
import type { Body } from "./body.ts";
import { findThing, groupsOf, readOne, readThings } from "./sync.ts";
import { physics } from "./plugin.ts";
import type { Thing, ThingOptions, Things } from "./things.ts";

/**
 * Gives each of these things a body, now and whenever more join the list. Call it in `init`.
 * `options` may be a function, which is asked about each thing that is new or has changed size.
 */
export function simulate<Item extends Thing>(
  game: Game,
  things: Things<Item>,
  options: ThingOptions | ((thing: Item) => ThingOptions) = {},
): void {
  const sync = game.use(physics);
  mustBeRules(game);
  if (game.tick > 0) throw new Error("Call simulate in init. What joins the list later is seen.");
  if (!things || typeof things !== "object" && typeof things !== "function") {
    throw new Error(`Cannot simulate ${things}. Give a list, or a thing with x, y, w and h.`);
  }
  groupsOf(sync).push({
    things,
    optionsFor: typeof options === "function" ? options : () => options,
  });
  // A mistake that shows now is reported at the caller's own line.
  readThings(sync);
}

/** A simulated thing's body, for forces and joints. Call it in the rules, and not in `draw`. */
export function bodyOf(game: Game, thing: Thing): Body {
  const body = readOne(game.use(physics), thing);
  if (body) return body;
  throw new Error(`Thing ${thing?.id ?? "given"} has no body. Pass its list to simulate, in init.`);
}

/** The thing whose body has this id, such as one that a ray has hit. */
export function thingOf(game: Game, id: number): Thing | undefined {
  return findThing(game.use(physics), id);
}

/** Asks for what only rules may, and what changes nothing. */
function mustBeRules(game: Game): void {
  try {
    game.scaleTime(1);
  } catch {
    throw new Error("A cosmetic plugin cannot simulate. Keep a world of its own: see createWorld.");
  }
}
