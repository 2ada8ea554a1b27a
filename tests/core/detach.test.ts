import assert from "node:assert/strict";
import { defineEvent, definePlugin, defineSlot } from "dino";
import { draw, play, step } from "./blank-game.ts";

const Rang = defineEvent("Rang");
const badge = defineSlot<string>("badge");
const bell = definePlugin({ name: "bell", update: (game) => game.emit(Rang) });
const watcher = definePlugin({
  name: "watcher",
  cosmetic: true,
  adds: [badge("watcher's")],
  init(game) {
    game.log("init");
    game.on(Rang, () => game.log("heard"));
  },
  preUpdate: (game) => game.log("tick"),
  shutdown: (game) => game.log("shutdown"),
  draw: (_game, _state, pen) => pen.rect(0, 0, 1, 1, "ink"),
});

Deno.test("a detached plugin shuts down once, and no longer ticks, hears or draws", () => {
  const { run, logs } = play([bell, watcher]);
  step(run, 1);
  assert.ok(draw(run).length > 0);
  run.detach("watcher");
  step(run, 3);
  assert.equal(draw(run).length, 0);
  run.close();
  assert.deepEqual(logs, ["init", "tick", "heard", "shutdown"]);
});

Deno.test("a plugin that is attached again starts afresh, and hears each event once", () => {
  const { run, logs } = play([bell, watcher]);
  run.detach("watcher");
  run.attach(watcher);
  step(run, 1);
  assert.deepEqual(logs, ["init", "shutdown", "init", "tick", "heard"]);
});

Deno.test("what a plugin added to a slot leaves with it", () => {
  const collector = definePlugin({
    name: "collector",
    cosmetic: true,
    update: (game) => game.log(`${game.added(badge).length} badges`),
  });
  const { run, logs } = play([watcher, collector]);
  step(run, 1);
  run.detach("watcher");
  step(run, 1);
  assert.deepEqual(logs.filter((line) => line.endsWith("badges")), ["1 badges", "0 badges"]);
});

Deno.test("neither a rule plugin nor an absent one can be detached", () => {
  const { run } = play([bell]);
  assert.throws(() => run.detach("bell"), /"bell" is not a cosmetic plugin/);
  assert.throws(() => run.detach("watcher"), /"watcher" is not a cosmetic plugin/);
});
