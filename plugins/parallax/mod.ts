/**
 * The runner's scenery: layers that go by at their own speeds, under a sky that turns from day to
 * night. The picture follows from the runner's state, so it can join a run at any tick.
 * @module
 */
import { clamp, definePlugin } from "dino";
import runner from "dino/runner";
import { DESERT, drawLayers, sceneryLayer } from "./layers.ts";
import { darkness, drawDay, drawNight } from "./sky.ts";

export { type SceneryLayer, sceneryLayer } from "./layers.ts";

/** Points come in lumps, so the light trails the score: from day to night takes 3 s or more. */
const FADE_A_TICK = 1 / 180;

export default definePlugin({
  name: "parallax",
  title: "Scenery",
  description: "Clouds, mountains and hills, by day and by night.",
  cosmetic: true,
  requires: [runner],
  adds: DESERT,
  state: () => ({
    /** How far night has fallen, from 0 to 1. */
    dark: 0,
  }),
  init(game, sky) {
    sky.dark = darkness(game.use(runner).score);
  },
  update(game, sky) {
    sky.dark = clamp(
      darkness(game.use(runner).score),
      sky.dark - FADE_A_TICK,
      sky.dark + FADE_A_TICK,
    );
  },
  draw(game, { dark }, pen) {
    const state = game.use(runner);
    drawDay(dark, state.groundY, pen);
    drawLayers(game.added(sceneryLayer), state, pen);
    if (dark) drawNight(dark, state.groundY, game.tick, pen);
  },
});
