/** The courses that fairness is claimed for: the runner with each preset, and Dino Quest. */
import runner from "dino/runner";
import type { Saves } from "../../core/saves.ts";
import type { Setup } from "../../core/setup.ts";
import { GAMES, loadPlugin } from "../../plugins/mod.ts";
import { QUEST_MIX, resolveMix } from "../../site/session/mod.ts";

export type Course = (seed: number) => Setup;

export const PRESETS = Object.keys(runner.presets ?? {});

/** Cosmetic plugins cannot change a run, and would only slow these down. */
const plugins = (await Promise.all(GAMES.runner.map(loadPlugin))).filter((p) => !p.cosmetic);
const questPlugins = (await resolveMix(QUEST_MIX)).plugins.filter((p) => !p.cosmetic);

export function course(preset: string): Course {
  return (seed) => ({ plugins, seed, tuning: { runner: runner.presets?.[preset].tuning ?? {} } });
}

/** With no saves, it is a first run, with no upgrades. */
export function questCourse(seed: number, saves?: Saves): Setup {
  return { plugins: questPlugins, seed, saves };
}
