/**
 * Ledges and pits for the runner. A mod requires this plugin, and spawns them into its lists.
 *
 * ```ts
 * game.spawn(game.use(floor).pits, { x: SPAWN_X, w: 150 });
 * ```
 * @module
 */
import { definePlugin, defineSlot, type Plugin } from "dino";
import runner, { Fell, type floorBelow } from "dino/runner";
import { delayObstacles, removeUnsupported, scrollFloor } from "./course.ts";
import { drawFloor } from "./draw.ts";
import { backOffWall, checkFall, rescue } from "./fall.ts";
import type { Floor } from "./state.ts";
import { findFloor, noteHeight } from "./support.ts";

export type { Floor, Ledge } from "./state.ts";

/** The runner asks this slot where the floor is. It is matched by name, being no part of the API. */
const floorFinder = defineSlot<typeof floorBelow>("runner-floor-finder");

/** It waits until each mod has had its say. */
const LAST = { priority: -Infinity };

const floor: Plugin<Floor> = definePlugin({
  name: "floor",
  description: "Ledges and pits for the runner.",
  requires: [runner],
  adds: [floorFinder((game, run, box, ahead = 0) => findFloor(game.use(floor), run, box, ahead))],
  state: (): Floor => ({ ledges: [], pits: [] }),
  init(game, state) {
    const run = game.use(runner);
    game.on(
      Fell,
      ({ pit, cancelled }) => (cancelled ? rescue : backOffWall)(state, run, pit),
      LAST,
    );
  },
  update(game, state) {
    const run = game.use(runner);
    scrollFloor(game, state, run);
    noteHeight(run);
  },
  postUpdate(game, state) {
    const run = game.use(runner);
    delayObstacles(game, state, run);
    removeUnsupported(game, state, run);
    checkFall(game, state, run);
  },
  draw: (game, state, pen) => drawFloor(state, game.use(runner), pen),
});

export default floor;
