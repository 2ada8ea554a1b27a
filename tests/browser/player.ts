/**
 * Plays the real page with real input, on a clock that moves only when the test says so. Each frame
 * is one tick, so what the page does can be compared exactly with a headless run.
 */
import assert from "node:assert/strict";
import { startRun } from "../../core/run.ts";
import { GAMES, loadPlugin } from "../../plugins/mod.ts";
import type { PhoneOptions, Rig } from "./harness.ts";

export const JUMP = 1;
export const DUCK = 2;
const SEED = 3;
const plugins = await Promise.all(GAMES.runner.map(loadPlugin));

/** `script` gives the actions that are held after each of its ticks. It runs to a crash at most. */
export function headless(script = {}, ticks = Infinity) {
  const run = startRun({ plugins, seed: SEED });
  for (let held = 0; run.tick < ticks && !run.over; run.step([held])) {
    held = script[run.tick] ?? held;
  }
  const { tick, score, hash } = run.summary();
  return { tick, score, hash };
}

function installClock() {
  let nowMs = 1000;
  const waiting = [];
  performance.now = () => nowMs;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => nowMs });
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  globalThis.showFrame = async (afterMs = 1000 / 60) => {
    nowMs += afterMs;
    // A frame is a little late, so that rounding never leaves its tick for the next one.
    for (const callback of waiting.splice(0)) callback(nowMs + 1);
    await scheduler.yield();
  };
}

export async function player(rig: Rig, options: PhoneOptions = {}, prepare = () => {}) {
  const phone = await rig.phone(options);
  const { page, context, phase } = phone;
  await context.addInitScript(installClock);
  await context.addInitScript(prepare);
  const open = () => phone.open(`?seed=${SEED}`);
  await open();

  const { width, height } = page.viewportSize();
  const field = [width * 0.7, height * 0.6];
  const data = () => page.locator("[data-game]").evaluate(({ dataset }) => ({ ...dataset }));

  /**
   * Shows this many frames, or fewer if the page reaches the phase `until`. Meanwhile the page can
   * load nothing, so a phase that needs a download comes only after the last of them.
   */
  function frames(count: number, until?: string, frameMs?: number) {
    return page.evaluate(async ([count, until, frameMs]) => {
      const { dataset } = document.querySelector("[data-game]");
      while (count-- > 0 && dataset.phase !== until) await showFrame(frameMs);
    }, [count, until, frameMs]);
  }

  async function pause() {
    await page.keyboard.press("KeyP");
    await phase("paused");
  }

  async function matches(expected) {
    const { tick, score, hash } = await data();
    assert.deepEqual({ tick: Number(tick), score: Number(score), hash }, expected);
  }

  return {
    ...phone,
    open,
    field,
    data,
    frames,
    pause,
    matches,
    tap: () => page.touchscreen.tap(...field),
    async start() {
      await page.touchscreen.tap(...field);
      await phase("running");
    },
    async resume() {
      await page.keyboard.press("KeyP");
      await frames(300, "running");
      await phase("running");
    },
    async crash(frameMs?: number) {
      await frames(3000, "over", frameMs);
      await phase("over");
    },
    /** Pauses, which publishes the hash, and holds it against a headless run of the script. */
    async played(script, ticks: number) {
      await pause();
      await matches(headless(script, ticks));
    },
    async duckZone() {
      const { x, y, width, height } = await page.locator("[data-action=duck]").boundingBox();
      return [x + width / 2, y + height / 2];
    },
  };
}
