/** One step of a world. */
import { isWorthPacking, stepPacked } from "./packed/mod.ts";
import { idleContacts } from "./pairs.ts";
import { runPhases } from "./phases.ts";
import { wakeDisturbed } from "./sleep.ts";
import { STEP_SECONDS } from "./units.ts";
import { checkNumber, POSITIVE } from "./validate.ts";
import type { World } from "./world.ts";

type Section = (phase: string) => void;

/**
 * Moves a world on, by a tick unless `seconds` says otherwise. Read `world.contacts` afterwards.
 * `section` is told as each phase starts: pass `game.section` to time them.
 */
export function stepWorld(world: World, seconds = STEP_SECONDS, section?: Section): void {
  checkNumber("a step", "length in seconds", seconds, POSITIVE);
  const { counts } = world;
  counts.awake =
    counts.pairs =
    counts.contacts =
    counts.islands =
    counts.swept =
      0;
  if (!wakeDisturbed(world)) return idleContacts(world);
  if (isWorthPacking(world)) {
    section?.("step");
    if (stepPacked(world, seconds)) return;
  }
  runPhases(world, seconds, { section });
}
