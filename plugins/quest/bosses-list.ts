// Who the bosses are, and what they throw. To add one, add it to the list.
import type { Sprite } from "dino";
import { easeBounce, easeOut } from "dino/easing";
import * as art from "./bosses-art.ts";

export interface Attack {
  /** The name of its kind of obstacle. */
  readonly name: string;
  readonly look: Sprite;
  /** What gets the dino past it. */
  readonly move: "jump" | "duck";
  /** How far above its path it is thrown from, and the curve by which it comes down. */
  readonly drop: number;
  readonly fall: (share: number) => number;
  /** In radians a second. */
  readonly spin: number;
  /** How many fly one above another. */
  readonly stack: number;
}

export interface Boss {
  readonly name: string;
  readonly title: string;
  readonly body: Sprite;
  readonly arm: Sprite;
  readonly leg: Sprite;
  readonly hat: Sprite;
  /** How each pair of legs points, in radians up from level. */
  readonly legAngles: readonly number[];
  /** How far the middle of its body is above the ground. */
  readonly altitude: number;
  /** How far its arms swing at rest, in radians. */
  readonly flap: number;
  readonly attacks: readonly Attack[];
}

export const BOSSES: readonly Boss[] = [{
  name: "crab",
  title: "King Pinch",
  body: art.crab,
  arm: art.claw,
  leg: art.leg,
  hat: art.crown,
  legAngles: [-0.5, -0.9, -1.3],
  altitude: 56,
  flap: 0.15,
  attacks: [
    {
      name: "boss-urchin",
      look: art.urchin,
      move: "jump",
      drop: 0,
      fall: easeOut,
      spin: -9,
      stack: 1,
    },
    {
      name: "boss-star",
      look: art.starfish,
      move: "duck",
      drop: 80,
      fall: easeOut,
      spin: 16,
      stack: 1,
    },
  ],
}, {
  name: "owl",
  title: "Baron Hoot",
  body: art.owl,
  arm: art.wing,
  leg: art.talon,
  hat: art.topHat,
  legAngles: [-1.5],
  altitude: 84,
  flap: 0.6,
  attacks: [
    {
      name: "boss-egg",
      look: art.egg,
      move: "jump",
      drop: 50,
      fall: easeBounce,
      spin: -7,
      stack: 1,
    },
    {
      name: "boss-quills",
      look: art.feather,
      move: "duck",
      drop: 20,
      fall: easeOut,
      spin: 0,
      stack: 6,
    },
  ],
}];
