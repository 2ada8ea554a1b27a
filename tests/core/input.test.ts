import assert from "node:assert/strict";
import { definePlugin } from "dino";
import { POINTING } from "../../core/kernel/mod.ts";
import { restoreSnapshot, takeSnapshot } from "../../core/replay/mod.ts";
import { createControls, startingAction, withDefaults } from "../../core/stage/mod.ts";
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

/** Logs what the first player's pointer did in each tick that it began or ended. */
function watchPointer() {
  return play([definePlugin({
    name: "probe",
    update({ input: { pointerPressed, pointerReleased, pointerStart, pointerEnd }, log }) {
      if (pointerPressed) log("down", pointerStart);
      if (pointerReleased) log("up", pointerStart, pointerEnd);
      if (!pointerReleased) assert.equal(pointerEnd, undefined);
    },
  })]);
}

Deno.test("two flicks within one tick are each seen, with where they began and ended", () => {
  const { run, logs } = watchPointer();
  const controls = createControls([]);
  for (const x of [1, 2, 3, undefined, 7, 8, 9, undefined]) {
    controls.set("finger", x && { player: 0, pointer: { x, y: 0 } }, 0);
  }
  for (let tick = 1; tick <= 8; tick++) run.step(controls.sample(tick, tick));
  assert.deepEqual(logs, [
    'down {"x":1,"y":0}',
    'up {"x":1,"y":0} {"x":3,"y":0}',
    'down {"x":7,"y":0}',
    'up {"x":7,"y":0} {"x":9,"y":0}',
  ]);
  assert.equal(run.services.input.reader.pointerStart, undefined);
});

Deno.test("a drag keeps up with the finger after its first tick", () => {
  const controls = createControls([]);
  for (const x of [1, 2, 3, 4]) controls.set("finger", { player: 0, pointer: { x, y: 0 } }, 0);
  assert.deepEqual([1, 2].map((tick) => controls.sample(tick, tick)[1]), [1, 4]);
});

Deno.test("a snapshot restores where each player's pointer went down", () => {
  const { run } = watchPointer();
  run.step([POINTING, 1, 2]);
  run.step([POINTING, 5, 5, POINTING, 3, 4]);
  const snapshot = takeSnapshot(run);
  for (const input of [[], [POINTING, 9, 9, POINTING, 9, 9]]) run.step(input);
  restoreSnapshot(run, snapshot);
  run.step([]);
  const { reader } = run.services.input;
  assert.deepEqual(reader.pointerStart, { x: 1, y: 2 });
  assert.deepEqual(reader.player(1).pointerStart, { x: 3, y: 4 });
});

Deno.test("a direction has the usual controls and no button, unless it names its own", () => {
  const { left, up, fire } = withDefaults({
    left: { swipe: "left" },
    up: { pad: "up", keys: ["Space"] },
    fire: {},
  });
  assert.deepEqual(
    [left.keys, left.secondKeys, left.buttons, left.touch],
    [["KeyA"], ["ArrowLeft"], [14], "none"],
  );
  assert.deepEqual([up.keys, up.secondKeys, up.buttons], [["Space"], undefined, [12]]);
  assert.deepEqual(fire, {});
});

Deno.test("a pad or swipe that is no direction leaves an ordinary action", () => {
  const { go } = withDefaults({ go: { pad: "A", keys: ["KeyG"] } });
  assert.deepEqual([go.pad, go.keys, go.touch], [undefined, ["KeyG"], undefined]);
});

Deno.test("a press on a title screen stands for the main button, and at worst a direction", () => {
  const left = { pad: "left" };
  const chosen = (actions, pointer = false) => startingAction({ actions, pointer });
  assert.equal(chosen({ left, fire: {}, jump: { keys: ["Space"] } }), "jump");
  assert.equal(chosen({ left, fire: {} }), "fire");
  assert.equal(chosen({ left }), "left");
  assert.equal(chosen({ left }, true), undefined);
});
