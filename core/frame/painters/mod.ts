/**
 * The host's side of the commands that each draw many things: a tile map, and a burst of particles.
 * @module
 */
import type { Tileset } from "../map.ts";
import type { Particles } from "../particles.ts";
import type { Painter, Picture } from "../presenter.ts";
import type { Sprite } from "../sprite.ts";
import { createMapPainter } from "./map.ts";
import { createParticlePainter } from "./particles.ts";

export function createPainter(
  asset: Tileset | Particles,
  colour: (name: string) => string,
  bake: (sprite: Sprite) => Picture,
): Painter {
  return "tiles" in asset
    ? createMapPainter(asset, colour, bake)
    : createParticlePainter(asset, colour);
}
