import assert from "node:assert/strict";
import { definePlugin } from "dino";
import { play, step } from "./blank-game.ts";
import { guest, play as playInside, sandboxTest } from "./sandbox/harness.ts";

const shop = (name) =>
  definePlugin({
    name,
    state: () => ({ open: true }),
    modal: ({ open }) => open,
    update: (game, state) => void (state.open &&= !game.input.pressed("jump")),
  });

const counter = (name, cosmetic = false) =>
  definePlugin({
    name,
    cosmetic,
    state: () => ({ ticks: 0, presses: 0 }),
    postUpdate(game, state) {
      state.ticks++;
      state.presses += +game.input.pressed("jump");
    },
  });

Deno.test("a modal plugin holds the other rules still, and keeps its closing press from them", () => {
  const { run } = play([counter("rule"), shop("shop"), counter("look", true)]);
  step(run, 5);
  step(run, 3, [1]);
  const { rule, look } = run.states();
  assert.deepEqual([rule, look.ticks, run.tick], [{ ticks: 2, presses: 0 }, 8, 8]);
});

Deno.test("a rule's tick stands still while it waits for a modal plugin", () => {
  const seen = [];
  const clock = definePlugin({ name: "clock", update: (game) => void seen.push(game.tick) });
  const { run } = play([clock, shop("shop")]);
  const waiting = () =>
    ["clock", "shop"].map((name) => run.services.plugins.get(name).game.waiting);
  step(run, 5);
  assert.deepEqual(waiting(), [true, false]);
  step(run, 3, [1]);
  assert.deepEqual([seen, waiting()], [[1, 2], [false, false]]);
});

Deno.test("two modal plugins take turns, in their order", () => {
  const { run } = play([shop("first"), shop("second")]);
  step(run, 2, [1]);
  assert.deepEqual([run.states().first.open, run.states().second.open], [false, true]);
});

Deno.test("each plugin's line is in the summary once the run is over", () => {
  const says = (name, line) =>
    definePlugin({ name, resultLine: () => line, update: (game) => game.end() });
  const { run } = play([says("a", "12 coins"), says("b", undefined), says("c", "Rank 2")]);
  assert.equal(run.summary().lines, undefined);
  step(run, 1);
  assert.deepEqual(run.summary().lines, ["12 coins", "Rank 2"]);
});

sandboxTest(
  "a guest can be modal and add a line, and is blamed if either fails",
  async (sandbox) => {
    const body =
      `modal: () => true, resultLine: () => "Hi", update(game) { if (game.tick > 9) game.end(); }`;
    const { run } = await playInside(sandbox, [guest("shop", body)], 10);
    const { score, lines } = await run.summary();
    assert.deepEqual([score, lines], [0, ["Hi"]]);

    const { faults } = await playInside(sandbox, [
      guest("fine"),
      guest("stuck", "modal() { for (;;); }"),
    ], 1);
    assert.deepEqual(faults.map(({ plugin, hook }) => [plugin, hook]), [["stuck", "modal"]]);
  },
);
