/** The courses that fairness is claimed for: the runner's default plugins, with each preset. */
import runner from "dino/runner";
import type { Setup } from "../../core/setup.ts";
import { GAMES, loadPlugin } from "../../plugins/mod.ts";

export const PRESETS = Object.keys(runner.presets ?? {});

/** Cosmetic plugins cannot change a run, and would only slow these down. */
const plugins = (await Promise.all(GAMES.runner.map(loadPlugin))).filter((p) => !p.cosmetic);

export function course(preset: string, seed: number): Setup {
  return { plugins, seed, tuning: { runner: runner.presets?.[preset].tuning ?? {} } };
}
