// What stands on the bridge, and where.
import type { Game } from "dino";
import physics, { addJoint, bodyOf, circle, polygon, type ThingOptions } from "dino/physics";
import { CELL, DECK, type State } from "./tortoise-state.ts";

/**
 * The course is dealt from these, and later ones join in as it goes on. Each word is a column, from
 * the bottom up, of the pieces in `KINDS`. A dot is a gap.
 */
const STOPS = [
  "#^ ...b",
  "#o ##* #o . ....b",
  "...! | . ....b",
  "###^ ##*#^ . .....b",
  "~ . . ##o ###^ ##o",
  "#^ ###*^ ###o . ....b",
  "~ . ...! | . ####^ . ....b",
  "##o ###^ ####*^ ###^ . .....b",
];

// Layers are bits. What is knocked loose leaves the bridge out of its mask, and so falls off it.
export const [BRIDGE, SOLID, TARGET, LOOSE, EGG, TORTOISE, STEAM] = [1, 2, 4, 8, 16, 32, 64];
const AFLOAT = { shape: circle(13), layer: TARGET, mask: EGG | LOOSE, damping: 1 };
/** A crate, a cone, a melon, a bomb, a bomb on a spring, a balloon, a gate and a jet of steam. */
export const KINDS: Record<string, Kind> = {
  "#": { frame: 0 },
  "^": { frame: 1, shape: polygon([[-13, 27], [-4, 0], [4, 0], [13, 27]]) },
  "o": { frame: 2, shape: circle(13), restitution: 0.4, spinDamping: 2 },
  "*": { frame: 3, bursts: true },
  "!": { frame: 3, bursts: true, tie: "spring", ...AFLOAT },
  "b": { frame: 4, tie: "distance", fixedRotation: true, ...AFLOAT },
  "|": { w: 4, h: 3 * CELL, type: "static" },
  "~": { w: 36, h: 240, type: "static", sensor: true, layer: STEAM, mask: EGG },
};

interface Kind extends ThingOptions {
  frame?: number;
  w?: number;
  h?: number;
  bursts?: boolean;
  /** What holds it down, if it floats. */
  tie?: "distance" | "spring";
}

export function buildStop(game: Game, state: State) {
  const among = Math.min(state.stops + 2, STOPS.length);
  // It skips on from the last one, so that none comes twice running.
  const skip = state.stops < 3 ? 1 : 1 + Math.floor(game.random() * (among - 1));
  state.last = (state.last + skip) % among;
  for (const column of STOPS[state.last].split(" ")) {
    const pegX = state.nextX += CELL + 1;
    [...column].forEach((kind, row) => {
      if (kind === ".") return;
      const { w = CELL, h = CELL, tie } = KINDS[kind];
      const place = { x: pegX - w / 2, y: DECK - row * CELL - h, w, h };
      const piece = game.spawn(state.pieces, { ...place, kind, pegX, loose: false });
      if (!tie) return;
      const peg = { ax: pegX, ay: DECK, frequency: 0.8, damping: 0 };
      addJoint(game.use(physics).world, { type: tie, b: bodyOf(game, piece).id, ...peg });
    });
  }
  state.nextX += 150 + 60 * game.random();
  state.stops++;
}
