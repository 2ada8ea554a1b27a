/**
 * Pterodactyls: flyers for the runner, alone at three heights or in a column. They are nothing but
 * two obstacle kinds, so the runner spawns, moves and collides them as it does its own cacti.
 * @module
 */
import { definePlugin, type Game, type Pen } from "dino";
import runner, { type Obstacle, obstacleKind } from "dino/runner";
import { pterodactyl } from "./art.ts";

const FLYER = { w: 44, h: 30 };
/** Heights of a flyer's underside: jump the first, duck or jump the second, stay under the third. */
const ALTITUDE = { low: 5, middle: 30, high: 110 };
/** Four reach 150 units above the ground, and a jump peaks at 128. */
const FLYERS_IN_COLUMN = 4;
const FRAMES_A_SECOND = 9;

/** Stacks flyers to fill the box, each a frame behind the one above, so that a column ripples. */
function drawColumn(game: Game, { id, x, y, h }: Obstacle, pen: Pen): void {
  const frame = id + game.tick * game.dt * FRAMES_A_SECOND;
  for (let i = 0; i < Math.round(h / FLYER.h); i++) {
    pen.sprite(pterodactyl, x, y + i * FLYER.h, frame - i);
  }
}

export default definePlugin({
  name: "pterodactyls",
  title: "Pterodactyls",
  description: "Flyers to jump, to duck and to stay under.",
  requires: [runner],
  adds: [
    obstacleKind({
      name: "pterodactyl",
      ...FLYER,
      altitude: Object.values(ALTITUDE),
      minSpeed: 450,
      look: pterodactyl,
      fps: FRAMES_A_SECOND,
    }),
    obstacleKind({
      name: "pterodactyl-column",
      w: FLYER.w,
      h: FLYER.h * FLYERS_IN_COLUMN,
      altitude: ALTITUDE.middle,
      minSpeed: 700,
      weight: 0.4,
      draw: drawColumn,
    }),
  ],
});
