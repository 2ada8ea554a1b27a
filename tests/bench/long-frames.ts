/** Stutter in the real game, with its scenery and sound, played by the bot's keys on a slow phone. */

import type { Page } from "playwright-core";
import { createBot } from "../../core/replay/mod.ts";
import { startRun } from "../../core/run.ts";
import { GAMES, loadPlugin } from "../../plugins/mod.ts";
import { controlsOf, phaseOf } from "../browser/harness.ts";
import type { Measurement } from "./measurement.ts";

const SECONDS = Number(Deno.env.get("DINO_BENCH_PLAY_SECONDS") ?? 120);
const CPU_SLOWDOWN = 4;
const LONG_MS = 8;
const FIRST_SECOND_FRAMES = 60;
const SEED = 1;
/** For each action, in the order of its bit. */
const KEYS = ["ArrowUp", "ArrowDown"];
const SCRIPT_EVENTS = ["FireAnimationFrame", "FunctionCall", "RunMicrotasks", "v8.evaluateModule"];

export const longFrames: Measurement = async ({ ours }) => {
  const inputs = await botsInputs(SECONDS * 60);
  const trace = await ours.withPage(1, (page) => tracePlay(page, ours.url, inputs));
  const frames = scriptMsByFrame(trace).slice(FIRST_SECOND_FRAMES);
  return [{
    what: `Frames over ${LONG_MS} ms of script, in ${SECONDS} s slowed ${CPU_SLOWDOWN} times`,
    ours: frames.filter((ms) => ms > LONG_MS).length,
    budget: { atMost: 0 },
  }, {
    what: "The longest of them all, ms",
    ours: Math.max(...frames),
    budget: { atMost: LONG_MS },
  }];
};

async function botsInputs(ticks: number): Promise<number[]> {
  const setup = { plugins: await Promise.all(GAMES.runner.map(loadPlugin)), seed: SEED };
  const [run, bot] = [startRun(setup), createBot(setup)];
  const inputs = Array.from({ length: ticks }, (_, index) => bot.sample(index + 1, 0));
  for (const input of inputs) run.step(input);
  if (run.over) throw new Error(`The bot crashed by tick ${ticks}. Choose another seed.`);
  return inputs.map(([bits = 0]) => bits);
}

async function tracePlay(page: Page, url: string, inputs: number[]) {
  const browser = page.context().browser()!;
  await page.goto(`${url}?seed=${SEED}`);
  await controlsOf(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.evaluate(takeOverClock, { inputs, keys: KEYS });
  // A real press, since only that lets sound start.
  await page.keyboard.press("Space");
  await phaseOf(page, "running");
  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute", "v8"] });
  await page.evaluate(() => globalThis.playAll());
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  return traceEvents;
}

/** Each real refresh is made exactly one tick, so that a stall cannot make the bot's keys late. */
function takeOverClock({ inputs, keys }) {
  const request = requestAnimationFrame;
  const waiting = [];
  let nowMs = performance.now();
  performance.now = () => nowMs;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => nowMs });
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);

  function refresh(bits: number, before: number) {
    keys.forEach((code, bit) => {
      if (!((bits ^ before) >> bit & 1)) return;
      const type = bits >> bit & 1 ? "keydown" : "keyup";
      document.body.dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true }));
    });
    nowMs += 1000 / 60;
    // A little late, so that rounding never leaves its tick for the next refresh.
    for (const callback of waiting.splice(0)) callback(nowMs + 1);
  }

  globalThis.playAll = async () => {
    for (const [index, bits] of inputs.entries()) {
      await new Promise((done) => request(() => done(refresh(bits, inputs[index - 1] ?? 0))));
    }
    const { phase } = document.querySelector("main").dataset;
    if (phase !== "running") throw new Error(`The run is ${phase}, and should still be going.`);
  };
}

/** All the page's script from each refresh to the next, in processor time. */
function scriptMsByFrame(events): number[] {
  const { pid, tid } = events.find(({ name }) => name === "FireAnimationFrame");
  const scripts = events
    .filter((it) => it.pid === pid && it.tid === tid && it.dur && SCRIPT_EVENTS.includes(it.name))
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  const frames = [0];
  let countedUntil = 0;
  for (const { name, ts, dur, tdur = dur } of scripts) {
    if (ts < countedUntil) continue;
    countedUntil = ts + dur;
    if (name === "FireAnimationFrame") frames.push(0);
    frames[frames.length - 1] += tdur / 1000;
  }
  return frames;
}
