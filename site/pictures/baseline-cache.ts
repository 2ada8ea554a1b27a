/** The baselines of the latest plain games. Most mods are for one of a few, so few are played. */
import { isGuest } from "../../core/guest.ts";
import type { Size } from "../../core/kernel/mod.ts";
import type { RunSetup } from "../session/mod.ts";
import type { Baseline } from "./baseline.ts";

const MAX_BASELINES = 16;

/** Oldest first. */
const baselines = new Map<string, Baseline>();

function keyOf({ plugins, seed, tuning, revisions, saves }: RunSetup, size: Size): string {
  const tuned = plugins.map(({ name }) => [name, tuning?.[name]]);
  return JSON.stringify([tuned, seed, revisions, saves, size]);
}

/** A guest's name does not say what it does, so a game with one is played each time. */
const isBuiltIn = ({ plugins }: RunSetup) => !plugins.some(isGuest);

export function findBaseline(plain: RunSetup, size: Size): Baseline | undefined {
  return isBuiltIn(plain) ? baselines.get(keyOf(plain, size)) : undefined;
}

export function keepBaseline(plain: RunSetup, size: Size, baseline: Baseline): void {
  if (!isBuiltIn(plain)) return;
  baselines.set(keyOf(plain, size), baseline);
  const [oldest] = baselines.keys();
  if (baselines.size > MAX_BASELINES) baselines.delete(oldest);
}
