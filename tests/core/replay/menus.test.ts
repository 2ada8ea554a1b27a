import assert from "node:assert/strict";
import { definePlugin } from "dino";
import runner from "dino/runner";
import { createBot } from "../../../core/replay/mod.ts";
import { startRun } from "../../../core/run.ts";

function play(plugins, ticks, idleTicks = 0) {
  const setup = { plugins, seed: 1 };
  const run = startRun(setup);
  while (run.tick < idleTicks) run.step();
  const bot = createBot(setup, { opening: { ticks: idleTicks, changes: [] } });
  while (!run.over && run.tick < ticks) run.step(bot.sample(run.tick + 1, 0));
  return { run, bot, states: run.states() };
}

const isOnButton = (at) => at?.x >= 200 && at.x < 260 && at.y >= 150 && at.y < 180;

const titled = (starts) =>
  definePlugin({
    name: "titled",
    titleScreen: true,
    pointer: true,
    field: { w: 320, h: 200 },
    actions: { left: { pad: "left" }, fire: {}, go: {} },
    state: () => ({ score: 0, blink: 0, playing: false }),
    update(game, state) {
      state.blink++;
      if (state.playing) state.score++;
      else state.playing = starts(game);
    },
  });

const TITLES = {
  "an action": ({ input }) => input.pressed("go"),
  "a tap on its button": ({ input }) => isOnButton(input.pointerEnd),
  "a press after it has faded in": ({ input, tick }) => tick > 100 && input.pressed("fire"),
};
for (const [name, starts] of Object.entries(TITLES)) {
  Deno.test(`the bot gets past a title screen that waits for ${name}`, () => {
    for (const idleTicks of [0, 40]) {
      assert.ok(play([titled(starts)], 400, idleTicks).run.summary().score > 200);
    }
  });
}

/** It opens at the start, and after each four seconds of running. */
const shop = (serve) =>
  definePlugin({
    name: "shop",
    requires: [runner],
    pointer: true,
    state: () => ({ open: true, row: 0, closing: 0, ran: 0, visits: 0 }),
    modal: ({ open }) => open,
    update(game, state) {
      if (!state.open) state.open = ++state.ran % 240 === 0;
      else if (serve(game.input, state)) {
        Object.assign(state, { open: false, row: 0, closing: 0, visits: state.visits + 1 });
      }
    },
  });

const SHOPS = {
  "an action": (input) => input.pressed("duck"),
  "a tap on its button": (input) => input.pointerPressed && isOnButton(input.pointer),
  "its third row": (input, state) => {
    if (input.pressed("duck")) state.row = (state.row + 1) % 3;
    return state.row === 2 && input.pressed("jump");
  },
  "a press and a slide": (input, state) => {
    if (state.closing || input.pressed("jump")) state.closing++;
    return state.closing > 20;
  },
};
for (const [name, serve] of Object.entries(SHOPS)) {
  Deno.test(`the bot leaves a shop that closes with ${name}, and runs on`, () => {
    const { run, states } = play([runner, shop(serve)], 1500);
    assert.equal(run.over, false);
    assert.ok(states.shop.visits >= 5, `${states.shop.visits} visits`);
  });
}

Deno.test("a shop with no way out is searched less and less often", () => {
  const { run, bot } = play([runner, shop(() => false)], 3600);
  assert.equal(run.tick, 3600);
  assert.ok(bot.simulatedTicks < 20_000, `${bot.simulatedTicks} ticks`);
});

Deno.test("a fault that the bot meets in a shop is met in the real run too", () => {
  const brittle = shop((input) => input.pressed("duck") && assert.fail("Snapped."));
  assert.equal(play([runner, brittle], 200).run.fault.plugin, "shop");
});
