/**
 * The part of the debug tools that is inside a run: it outlines hitboxes, and reads each probe.
 * Time and cost are the host's, so this reads no clock.
 * @module
 */
import { definePlugin, type Game, probe } from "dino";
import { drawHitboxes } from "./hitboxes.ts";

/** The debug plugin's state, which the host reads and sets. */
interface Debug {
  /** Whether hitboxes are drawn. */
  hitboxes: boolean;
  /** @internal The score and each probe's numbers, as of the last tick. */
  readings: Record<string, number>;
}

export default definePlugin({
  name: "debug",
  title: "Debug tools",
  description: "Outlines hitboxes, and logs the run's numbers once a second.",
  cosmetic: true,
  state: (): Debug => ({ hitboxes: true, readings: {} }),
  init: read,
  postUpdate(game, state) {
    read(game, state);
    if (game.over || game.tick % Math.round(1 / game.dt)) return;
    game.log(Object.entries(state.readings).map(([name, value]) => `${name}=${value}`).join(" | "));
  },
  draw(game, { hitboxes }, pen) {
    if (hitboxes) drawHitboxes(game, pen);
  },
});

function read(game: Game, state: Debug): void {
  const scored = game.rules.map((name) => game.use<{ score?: number }>({ name }))
    .find(({ score }) => score !== undefined);
  const readings: Debug["readings"] = { score: Math.floor(scored?.score ?? 0) };
  for (const each of game.added(probe)) {
    const numbers = each.read?.(game.use<object>({ name: each.plugin })) ?? {};
    for (const [name, value] of Object.entries(numbers)) {
      readings[name in readings ? `${each.plugin}.${name}` : name] = Math.round(value * 10) / 10;
    }
  }
  state.readings = readings;
}
