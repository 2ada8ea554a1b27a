/** A run of Pong alone, stepped by hand. */
import assert from "node:assert/strict";
import { definePlugin } from "dino";
import pong from "dino/pong";
import { POINTING } from "../../../core/kernel/input.ts";
import { startRun } from "../../../core/run.ts";

export const LEFT = 1;
export const RIGHT = 2;
export const MODES = ["wall", "computer", "two-players"];
export const mod = (hooks) => definePlugin({ name: "mod", requires: [pong], ...hooks });
export const finger = (x) => [POINTING, Math.round(x), 0];
export const centre = ({ x, w }) => x + w / 2;
export const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);
export const count = (events, name) => events.filter((event) => event === name).length;

export function court({ seed = 1, mods = [], ...tuning } = {}) {
  let game;
  const spy = mod({ name: "spy", init: (given) => void (game = given) });
  const run = startRun({ seed, plugins: [pong, ...mods, spy], tuning: { pong: tuning } });
  const state = run.states().pong;

  /** Holds an input for some ticks, and returns the names of the events. */
  function step(input = [], ticks = 1) {
    const events = [];
    while (ticks-- > 0) {
      run.step(input);
      assert.ifError(run.fault);
      events.push(...run.events);
    }
    return events;
  }

  /** Steps until an event comes, and returns the names of all the events on the way. */
  function until(name, play = () => []) {
    const events = [];
    do {
      assert.ok(!run.over && run.tick < 100_000, `${name} never came`);
      events.push(...step(play()));
    } while (!run.events.includes(name));
    return events;
  }

  /** Puts a ball in play, in place of the serve. */
  function place(fields) {
    state.serve.ticksLeft = 0;
    return game.spawn(state.balls, { x: 191, y: 311, w: 18, h: 18, vx: 0, vy: 0, ...fields });
  }

  /** Puts a ball just past a player, and plays the tick in which they miss it. */
  function lose(player) {
    place(player ? { y: -17, vy: -300 } : { y: 639, vy: 300 });
    return step();
  }

  return { run, game, state, step, until, place, lose };
}

export function near(actual, expected, tolerance = 1e-6) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not near ${expected}`);
}
