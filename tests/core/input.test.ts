import assert from "node:assert/strict";
import { definePlugin } from "dino";
import { createControls } from "../../core/stage/mod.ts";
import { play } from "./blank-game.ts";

Deno.test("an action is pressed once, held while down, and released once", () => {
  const { run, logs } = play([definePlugin({
    name: "probe",
    update: ({ input, log }) =>
      log((["pressed", "held", "released"] as const).filter((is) => input[is]("jump")).join()),
  })]);
  for (const bits of [0, 1, 3, 2, 0]) run.step([bits]);
  assert.deepEqual(logs, ["", "pressed,held", "held", "released", ""]);
});

Deno.test("each player has actions, a mod's included, and a pointer in whole units", () => {
  const { run, logs } = play([definePlugin({
    name: "laser",
    actions: { fire: {} },
    update({ input, log }) {
      for (const player of [input, input.player(1)]) log(player.held("fire"), player.pointer);
    },
  })]);
  const controls = createControls(Object.keys(run.plan.actions));
  controls.set("finger", { player: 1, action: "fire", pointer: { x: 3.4, y: 7.6 } }, 0);
  run.step(controls.sample(1, 1));
  assert.deepEqual(logs, ["false undefined", 'true {"x":3,"y":8}']);
});

Deno.test("a plugin that takes a run past 24 actions is refused", () => {
  const actions = Object.fromEntries(Array.from({ length: 23 }, (_, n) => [`key${n}`, {}]));
  assert.throws(() => play([{ name: "piano", actions }]), /"piano".*24 actions/);
});
