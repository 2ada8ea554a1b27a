/**
 * The examples: one short plugin each, written against the same API as anyone's plugin. They load
 * together, so the catalogue pays for one import however many there are.
 * @module
 */
import type { Plugin } from "dino";
import bricks from "./bricks.ts";
import canyon from "./canyon.ts";
import coinMagnet from "./coin-magnet.ts";
import coins from "./coins.ts";
import crates from "./crates.ts";
import darkness from "./darkness.ts";
import doubleJump from "./double-jump.ts";
import fireball from "./fireball.ts";
import ledge from "./ledge.ts";
import meteors from "./meteors.ts";
import moonGravity from "./moon-gravity.ts";
import multiBall from "./multi-ball.ts";
import platformer from "./platformer.ts";
import powerUps from "./power-ups.ts";
import sandSlide from "./sand-slide.ts";
import shield from "./shield.ts";
import slowMotion from "./slow-motion.ts";
import snowDay from "./snow-day.ts";
import tortoise from "./tortoise.ts";

/** In the order of `EXAMPLES` in the catalogue, which finds them by position. */
export const examples: readonly Plugin[] = [
  doubleJump,
  moonGravity,
  coins,
  shield,
  ledge,
  meteors,
  fireball,
  crates,
  darkness,
  slowMotion,
  coinMagnet,
  snowDay,
  multiBall,
  bricks,
  powerUps,
  canyon,
  tortoise,
  sandSlide,
  platformer,
];
