/** A run of the runner alone, stepped by hand, and the mods that its tests lean on. */
import assert from "node:assert/strict";
import { definePlugin } from "dino";
import runner, { Hit, Spawned } from "dino/runner";
import { startRun } from "../../../core/run.ts";

export const JUMP = 1;
export const DUCK = 2;
export const PRESETS = ["classic", "sprint", "gentle"];
export const presetTuning = (name) => runner.presets[name].tuning;
export const steady = (speed) => ({ baseSpeed: speed, maxSpeed: speed });
export const mod = (hooks) => definePlugin({ name: "mod", requires: [runner], ...hooks });

export const invincible = mod({
  name: "invincible",
  init: (game) => game.on(Hit, (hit) => void (hit.cancelled = true)),
});

export const emptyCourse = mod({
  name: "empty-course",
  init: (game) => game.on(Spawned, ({ obstacle }) => game.remove(obstacle)),
});

export function track({ seed = 1, tuning = {}, mods = [] } = {}) {
  let game;
  const spy = mod({ name: "spy", init: (given) => void (game = given) });
  const run = startRun({ seed, plugins: [runner, ...mods, spy], tuning: { runner: tuning } });
  const state = run.states().runner;
  const { player } = state;
  return {
    run,
    game,
    state,
    player,
    /** Of the dino's feet above the ground. */
    height: () => state.groundY - player.y - player.h,
    /** Holds some actions for some ticks, and returns the names of the events. */
    step(actions = 0, ticks = 1) {
      const events = [];
      while (ticks-- > 0) {
        run.step([actions]);
        assert.ifError(run.fault);
        events.push(...run.events);
      }
      return events;
    },
    place({ x, w = 20, h = 20, altitude = 0, ...rest }) {
      const y = state.groundY - altitude - h;
      return game.spawn(state.obstacles, { kind: "block", x, y, w, h, ...rest });
    },
  };
}

/**
 * Runs through everything, and notes each obstacle as it spawned, with the times in seconds at which
 * its front and back crossed the dino's nose.
 */
export function survey({ seconds, mods = [], play = () => 0, ...setup }) {
  const { run, game, state, step } = track({ ...setup, mods: [invincible, ...mods] });
  const notes = new Map();
  const nose = 120;
  while (run.tick < seconds * 60) {
    step(play(run.tick));
    for (const obstacle of state.obstacles) {
      const { id, x, w } = obstacle;
      if (!notes.has(id)) notes.set(id, { ...obstacle, tick: run.tick, speed: state.speed });
      const note = notes.get(id);
      const crossed = (edge) => run.tick * game.dt - (nose - edge) / state.speed;
      if (x <= nose) note.front ??= crossed(x);
      if (x + w <= nose) note.back ??= crossed(x + w);
      if (x <= nose) note.arrivalSpeed ??= state.speed;
    }
  }
  return [...notes.values()].filter(({ back }) => back !== undefined);
}

/** Seconds of clear ground before each obstacle but the first. */
export function gapsOf(course) {
  return course.slice(1).map(({ front }, index) => front - course[index].back);
}

export function near(actual, expected, tolerance = 1e-6) {
  const message = `${actual} is not within ${tolerance} of ${expected}`;
  assert.ok(Math.abs(actual - expected) <= tolerance, message);
}

export function within(actual, least, most) {
  assert.ok(actual >= least && actual <= most, `${actual} is not from ${least} to ${most}`);
}
