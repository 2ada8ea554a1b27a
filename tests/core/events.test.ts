import assert from "node:assert/strict";
import { defineEvent, definePlugin, type Game } from "dino";
import { play } from "./blank-game.ts";

const Said = defineEvent<string>("Said");

const listener = (name: string, priority = 0, cosmetic = false) =>
  definePlugin({
    name,
    cosmetic,
    init: (game) => game.on(Said, (word) => game.log(`${name}:${word}`), { priority }),
  });

Deno.test("events are delivered after init and after each phase, never inside a hook", () => {
  const speaker = (name: string) => {
    const say = (game: Game) => {
      game.emit(Said, name);
      game.log(name);
    };
    return { name, init: say, preUpdate: say, update: say, postUpdate: say };
  };
  const { run, logs } = play([speaker("a"), speaker("b"), listener("ear")]);
  run.step();
  assert.deepEqual(logs, Array(4).fill(["a", "b", "ear:a", "ear:b"]).flat());
});

Deno.test("handlers hear by priority, then in plugin order, and cosmetic ones last", () => {
  const { logs } = play([
    listener("glitter", 99, true),
    listener("last", -Infinity),
    listener("a"),
    listener("b"),
    listener("first", 1),
    { name: "mouth", init: (game) => game.emit(defineEvent<string>("Said"), "") },
  ]);
  assert.equal(logs.join(""), "first:a:b:last:glitter:");
});

Deno.test("an event from a handler waits behind those already queued", () => {
  const echo = definePlugin({
    name: "echo",
    init(game) {
      game.on(Said, (word) => word === "1" && game.emit(Said, "3"));
      game.emit(Said, "1");
      game.emit(Said, "2");
    },
  });
  assert.deepEqual(play([echo, listener("ear")]).logs, ["ear:1", "ear:2", "ear:3"]);
});

Deno.test("an endless cascade is a fault that names the plugin and the handler", () => {
  const { fault } = play([{
    name: "parrot",
    init(game) {
      game.on(Said, (word) => game.emit(Said, word));
      game.emit(Said, "again");
    },
  }]).run;
  assert.deepEqual([fault?.plugin, fault?.hook], ["parrot", "on(Said)"]);
});

Deno.test("handlers share one payload, so an emitter that acts last sees a cancellation", () => {
  const Hit = defineEvent<{ cancelled: boolean }>("Hit");
  const spikes = definePlugin({
    name: "spikes",
    init: (game) => game.on(Hit, (hit) => hit.cancelled || game.end(), { priority: -Infinity }),
    update: (game) => game.emit(Hit, { cancelled: false }),
  });
  const endsWith = (cosmetic: boolean) => {
    const init = (game: Game) => game.on(Hit, (hit) => hit.cancelled = true);
    const { run } = play([spikes, { name: "shield", cosmetic, init }]);
    run.step();
    return run.over;
  };
  assert.deepEqual([endsWith(false), endsWith(true)], [false, true]);
});

Deno.test("handlers are registered only in init, and are gone at shutdown", () => {
  const late = play([{ name: "late", update: (game) => game.on(Said, () => {}) }]).run;
  late.step();
  assert.match(late.fault!.message, /in init/);

  const { run, logs } = play([listener("ear"), {
    name: "a",
    shutdown: (g) => g.emit(Said, "bye"),
  }]);
  run.close();
  run.step();
  assert.deepEqual(logs, []);
});
