/** One step of a world, phase by phase. */
import { commit, loadMovers, type Mover, predict } from "./mover.ts";
import { idleContacts, markPairs, pairs, recallPairs, updateContacts } from "./pairs.ts";
import { checkNumber, POSITIVE } from "./validate.ts";
import { sleepRested, wakeDisturbed, wakeIslands, type WakeRequests } from "./sleep.ts";
import { contactRows } from "./solver/contacts.ts";
import { solve } from "./solver/mod.ts";
import { touchSensors, touchSolids } from "./touch.ts";
import { stopTunnelling } from "./tunnelling.ts";
import { STEP_SECONDS } from "./units.ts";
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

  const movers = findContacts(world, seconds, section);
  const awake = movers.filter((mover) => mover.awake);
  counts.awake = awake.length;
  counts.contacts = contactRows.count;
  for (let i = 0; i < pairs.count; i++) if (pairs.items[i].found) counts.pairs++;

  section?.("solver");
  solve(world, movers, seconds);

  section?.("sweep");
  stopTunnelling(world, movers);
  touchSensors();

  section?.("islands");
  updateContacts(world);
  sleepRested(world, awake, seconds);
  awake.forEach(commit);
}

function findContacts(world: World, seconds: number, section?: Section): Mover[] {
  section?.("broad phase");
  const movers = loadMovers(world, seconds);
  const wakeRequests: WakeRequests = new Set();
  recallPairs(world, movers);
  contactRows.count = 0;
  while (true) {
    markPairs(world, movers);
    section?.("narrow phase");
    touchSolids(wakeRequests);
    if (!wakeIslands(world, wakeRequests)) return movers;

    // A stack that is about to be hit needs its own contacts in this same step.
    section?.("broad phase");
    for (const mover of movers) {
      if (mover.awake === mover.body.asleep) predict(mover, world, seconds);
    }
  }
}
