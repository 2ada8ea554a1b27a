/** A run of the runner that survives being played against the wall clock, with real key presses. */

import { setTimeout as sleep } from "node:timers/promises";
import runner, { type Runner } from "dino/runner";
import type { Page } from "playwright-core";
import { startRun } from "../../core/run.ts";
import { GAMES, loadPlugin } from "../../plugins/mod.ts";

const TICK_MS = 1000 / 60;
const HOLD_TICKS = 20;
/** How early or late every press may land. The solver's routes leave no such room. */
const SLACK_TICKS = 5;
const SEEDS_TO_TRY = 1000;

const DEFAULT_PLUGINS = await Promise.all(GAMES.runner.map(loadPlugin));
const JUMP = [1];
const REST = [0];

export interface Script {
  readonly seed: number;
  readonly ticks: number;
  /** The tick of each take-off. */
  readonly jumps: readonly number[];
}

/** Finds a seed on which jumping squarely over each cactus lasts for `ticks`. */
export function findScript(ticks: number): Script {
  for (let seed = 1; seed <= SEEDS_TO_TRY; seed++) {
    const jumps = timeJumps(seed, ticks);
    const survives = (shift: number) => {
      const shifted = { seed, ticks, jumps: jumps.map((tick) => tick + shift) };
      return playHeadless(seed, inputsOf(shifted)) === ticks;
    };
    if ([-SLACK_TICKS, 0, SLACK_TICKS].every(survives)) return { seed, ticks, jumps };
  }
  throw new Error(`No seed up to ${SEEDS_TO_TRY} is forgiving enough for ${ticks} ticks.`);
}

/** The input of each tick, from tick 1. */
export function inputsOf({ ticks, jumps }: Script): number[][] {
  const inputs = Array.from({ length: ticks }, () => REST);
  for (const tick of jumps) inputs.fill(JUMP, tick - 1, tick - 1 + HOLD_TICKS);
  return inputs;
}

/** Gives the tick that the run reached. */
export function playHeadless(seed: number, inputs: number[][]): number {
  const run = startRun({ plugins: DEFAULT_PLUGINS, seed });
  for (let index = 0; index < inputs.length && !run.over; index++) run.step(inputs[index]);
  run.close();
  return run.tick;
}

/** Starts a run on a page that shows the start screen, and plays it to the script's last tick. */
export async function playInPage(page: Page, { ticks, jumps }: Script): Promise<void> {
  await page.keyboard.press("Space");
  const start = performance.now();
  const until = (tick: number) => sleep(Math.max(0, start + tick * TICK_MS - performance.now()));
  for (const tick of jumps.filter((tick) => tick < ticks)) {
    await until(tick - 1);
    await page.keyboard.down("Space");
    await until(Math.min(tick + HOLD_TICKS, ticks));
    await page.keyboard.up("Space");
  }
  await until(ticks);
  if (await page.locator("[data-game]").getAttribute("data-phase") !== "running") {
    throw new Error(
      "The scripted run crashed: this machine is too busy to keep time. Try again.",
    );
  }
}

/** Takes off so that the top of each jump is over the middle of an obstacle. */
function timeJumps(seed: number, ticks: number): number[] {
  const run = startRun({ plugins: [runner], seed });
  const state = run.states().runner as Runner;
  const jumps: number[] = [];
  while (run.tick < ticks && !run.over) {
    const { player, obstacles, speed, tuning } = state;
    const reach = speed * tuning.jumpVelocity / tuning.gravity;
    const gaps = obstacles.map(({ x, w }) => x + w / 2 - (player.x + player.w / 2));
    if (player.grounded && gaps.some((gap) => gap > 0 && gap <= reach)) jumps.push(run.tick + 1);
    run.step(run.tick + 1 < (jumps.at(-1) ?? -Infinity) + HOLD_TICKS ? JUMP : REST);
  }
  run.close();
  return jumps;
}
